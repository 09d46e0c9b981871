// The build copies these files into the package, with their licence, the SIL Open Font License.
import cyrillic from '@fontsource/noto-sans/files/noto-sans-cyrillic-400-normal.woff?inline';
import cyrillicBold from '@fontsource/noto-sans/files/noto-sans-cyrillic-700-normal.woff?inline';
import greek from '@fontsource/noto-sans/files/noto-sans-greek-400-normal.woff?inline';
import greekBold from '@fontsource/noto-sans/files/noto-sans-greek-700-normal.woff?inline';
import latin from '@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff?inline';
import latinBold from '@fontsource/noto-sans/files/noto-sans-latin-700-normal.woff?inline';
import latinExt from '@fontsource/noto-sans/files/noto-sans-latin-ext-400-normal.woff?inline';
import latinExtBold from '@fontsource/noto-sans/files/noto-sans-latin-ext-700-normal.woff?inline';
import vietnamese from '@fontsource/noto-sans/files/noto-sans-vietnamese-400-normal.woff?inline';
import vietnameseBold from '@fontsource/noto-sans/files/noto-sans-vietnamese-700-normal.woff?inline';

const bytesOf = (dataUrl: string): Uint8Array =>
  Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));

/** The files of Noto Sans in one weight. Each holds some of its letters, and the commonest come first. */
export const notoSans = (isBold: boolean): (() => Uint8Array)[] =>
  (isBold
    ? [latinBold, latinExtBold, vietnameseBold, cyrillicBold, greekBold]
    : [latin, latinExt, vietnamese, cyrillic, greek]
  ).map((dataUrl) => () => bytesOf(dataUrl));
