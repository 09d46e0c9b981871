import { describe, MazeError } from '../core/error.js';
import { LINE_HEIGHT } from '../print/sheets.js';
import type { PdfDocument } from './document.js';
import { notoSans } from './noto-sans.js';

/** From the top of a line down to its baseline, in sizes of its type. */
const BASELINE = 1;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export interface Type {
  readonly size: number;
  readonly isBold?: boolean;
}

/** Where some text goes. `align` is 0 for the left, 0.5 for the middle and 1 for the right. */
export interface TextBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly align: number;
}

/** Sets text in the present fill colour. Each function refuses a letter that the font lacks. */
export interface Typesetter {
  widthOf(line: string, type: Type): number;
  wrap(text: string, type: Type, width: number): string[];
  writeLine(line: string, type: Type, x: number, baseline: number): void;
  /** Gives the height that it took. */
  write(text: string, type: Type, box: TextBox): number;
}

/** Accents are joined to their letters, and what is never seen is taken out. Line breaks stay. */
const plain = (text: string): string =>
  String(text)
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/(?:(?![\n\u00A0])[\s\p{Cc}])+/gu, ' ');

/** For text that has one line to itself, as `widthOf` and `writeLine` need it. */
export const oneLine = (text: string): string =>
  plain(text)
    .replace(/[ \n]+/g, ' ')
    .trim();

function nameOf(letter: string): string {
  const hex = letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return `${JSON.stringify(letter)} (U+${hex})`;
}

/** With `ownFont` all text is set in that, and otherwise in Noto Sans. */
export function createTypesetter(doc: PdfDocument, ownFont?: Uint8Array): Typesetter {
  const [regular, bold] = [false, true].map((isBold) =>
    (ownFont ? [() => ownFont] : notoSans(isBold)).map((load) => {
      let bytes: Uint8Array;
      return (): PdfDocument => doc.font((bytes ??= load()) as Buffer);
    }),
  );
  /** Cuts a line where it passes from one file of the font to another. */
  function runsOf(line: string, { isBold }: Type): { text: string; select(): PdfDocument }[] {
    const runs: ReturnType<typeof runsOf> = [];
    for (const letter of line) {
      const refuse = (fault: string): never => {
        throw new MazeError(
          'invalid-option',
          `The text ${describe(line)} has ${nameOf(letter)}, ${fault}.`,
        );
      };
      if (RIGHT_TO_LEFT.test(letter))
        refuse('and a PDF cannot set a script that runs from right to left');
      const select =
        (isBold ? bold : regular).find((each) =>
          each()._font.font.hasGlyphForCodePoint(letter.codePointAt(0)!),
        ) ?? refuse('which the font lacks. Use the font option to give a font that has it');
      const last = runs.at(-1);
      if (last?.select === select) last.text += letter;
      else runs.push({ text: letter, select });
    }
    return runs;
  }

  const widthOf = (line: string, type: Type): number =>
    runsOf(line, type).reduce(
      (sum, { text, select }) => sum + select().fontSize(type.size).widthOfString(text),
      0,
    );

  /** Breaks at spaces, and within a word only if that is wider than a line, as Japanese may be. */
  function wrapParagraph(text: string, type: Type, width: number): string[] {
    if (widthOf(text, type) <= width) return [text];
    const lines = [''];
    for (const word of text.split(/(?= )/)) {
      const pieces =
        widthOf(word.trim(), type) > width ? (word.match(/ ?\P{M}\p{M}*|./gu) ?? []) : [word];
      for (const piece of pieces) {
        const longer = lines.at(-1) + piece;
        if (lines.at(-1) && widthOf(longer, type) > width) lines.push(piece.trim());
        else lines[lines.length - 1] = longer;
      }
    }
    return lines;
  }

  // A layout tries the same words in the same widths again and again.
  const wrapped = new Map<string, string[]>();
  function wrap(text: string, type: Type, width: number): string[] {
    const key = `${type.size} ${!!type.isBold} ${width} ${text}`;
    if (!wrapped.has(key)) {
      const paragraphs = plain(text).trim().split('\n');
      wrapped.set(
        key,
        paragraphs.flatMap((each) => wrapParagraph(each.trim(), type, width)),
      );
    }
    return wrapped.get(key)!;
  }

  function writeLine(line: string, type: Type, x: number, baseline: number): void {
    for (const { text, select } of runsOf(line, type)) {
      select()
        .fontSize(type.size)
        .text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
      x += doc.widthOfString(text);
    }
  }

  function write(text: string, type: Type, { x, y, width, align }: TextBox): number {
    const lines = wrap(text, type, width);
    lines.forEach((line, at) => {
      const left = x + align * (width - widthOf(line, type));
      writeLine(line, type, left, y + type.size * (BASELINE + at * LINE_HEIGHT));
    });
    return lines.length * LINE_HEIGHT * type.size;
  }

  return { widthOf, wrap, writeLine, write };
}
