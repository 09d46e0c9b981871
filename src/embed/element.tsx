import { useErrorBoundary } from 'preact/hooks';
import { useLayoutEffect, type ComponentType, type ReactElement } from 'react';
import { MazeError } from '../core/error.js';
import { callHost, listen } from '../shell/listeners.js';
import { Refusal } from '../shell/parts/view.js';
import type { GameTypes } from '../shell/state/definition.js';
import { internalsOf } from '../shell/state/useGame.js';
import { WrapperContext, type Wrapper } from '../shell/wrapper.js';
import { callback, dashed, inAttributeWords, type AnyForms, type Forms } from './forms.js';
import { languageProps, watchLanguage } from './languages.js';
import { isRendering, renderInto } from './rendering.js';
import { sheetFor } from './sheet.js';
import { attributesOf, createValues } from './values.js';

type Props = Record<string, unknown>;

/** Nobody sees it. It makes a game that is out of the page wait, with nothing running. */
const REMOVED = new MazeError('invalid-option', 'The element is not in a page.');

// A page's own rules come from its own copy of the core, and so do their refusals.
Object.defineProperty(MazeError, Symbol.hasInstance, {
  value: (error?: Error) => error?.name === 'MazeError',
});

/** A plain page has no error boundary of its own, so a label or a picture that throws is caught here, until the next change. */
function Guarded({ Game, props }: { Game: ComponentType<Props>; props: Props }): ReactElement {
  const [thrown, retry] = useErrorBoundary() as [unknown, () => void];
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Only new props are worth another try.
  useLayoutEffect(() => void (thrown && retry()), [props]);
  if (!thrown) return <Game {...props} />;
  const error =
    thrown instanceof MazeError
      ? thrown
      : Object.assign(new MazeError('invalid-option', `${thrown}`), { cause: thrown });
  return <Refusal error={error} props={props} rootRef={null} />;
}

function classFor(Game: ComponentType<Props>, forms: AnyForms): CustomElementConstructor {
  const names = Object.keys(forms);
  const nameOfAttribute = new Map(
    names.flatMap((name) => attributesOf(forms, name).map((attribute) => [attribute, name])),
  );

  return class GameElement extends HTMLElement {
    static readonly observedAttributes = [...nameOfAttribute.keys(), 'aria-label'];

    static {
      for (const name of names) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: GameElement) {
            return this.#values.get(name);
          },
          set(this: GameElement, value: unknown) {
            this.#setProperty(name, value);
          },
        });
      }
    }

    readonly #values = createValues(forms);
    /** Delegated focus is what lets `focus()` and a `<dialog>` find the board. */
    readonly #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
    readonly #frame = this.#shadow.appendChild(document.createElement('div'));
    #game: object | null = null;
    #isDue = false;
    /** The document in which the game runs. */
    #page: Document | undefined;
    #stopWatching: (() => void) | undefined;
    #stopWaiting: (() => void) | undefined;

    constructor() {
      super();
      this.#frame.className = 'rmk-embed';
      // The element is wider than its game, and a press beside the game is a press on the page.
      this.addEventListener('mousedown', (event) => {
        if (event.composedPath()[0] !== this) return;
        event.preventDefault();
        (this.ownerDocument.activeElement as HTMLElement | null)?.blur();
      });
    }

    /** Renders wait for a microtask, but whoever asks straight after a change must see it. */
    get game(): object | null {
      const internals = this.#game && internalsOf<GameTypes>(this.#game);
      if (internals && internals.store.get() !== internals.session) this.#isDue = true;
      this.#renderIfDue();
      return this.#game;
    }

    override focus(options?: FocusOptions): void {
      this.#renderIfDue();
      super.focus(options);
    }

    attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
      if (text === before) return;
      const name = nameOfAttribute.get(attribute);
      if (name) this.#values.set(name, text ?? this.#attributeText(name));
      this.#renderSoon();
    }

    connectedCallback(): void {
      // A property that was set before the script came hides the real one.
      for (const name of names.filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        this.#setProperty(name, value);
      }
      this.connectedMoveCallback();
    }

    /** `moveBefore` calls only this, and keeps the focus. */
    connectedMoveCallback(): void {
      this.#stopWatching?.();
      this.#stopWatching = watchLanguage(this, () => this.#renderSoon());
      this.#renderSoon();
    }

    disconnectedCallback(): void {
      this.#stopWatching?.();
      // Browsers take the focus from an element that is removed, and not all of them say so.
      this.#frame.firstChild?.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
      this.#renderSoon();
    }

    #attributeText(name: string): string | undefined {
      return attributesOf(forms, name)
        .map((attribute) => this.getAttribute(attribute) ?? undefined)
        .find((text) => text !== undefined);
    }

    /** The attribute follows its property, or goes if no text can stand for the value. */
    #setProperty(name: string, value: unknown): void {
      const attributes = attributesOf(forms, name);
      const isText = ['string', 'number', 'boolean'].includes(typeof value);
      for (const attribute of attributes) {
        if (!isText || attribute !== attributes[0]) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value === true ? '' : String(value));
      }
      if (typeof value !== 'string' || !attributes.length) this.#values.set(name, value);
      this.#renderSoon();
    }

    /**
     * Several changes in a row make one board, and a move is a removal and an insertion that change
     * nothing. A game first waits for the rest of its page, whose scripts may give it a save or listen to it.
     */
    #renderSoon(): void {
      this.#isDue = true;
      if (this.#page || this.ownerDocument.readyState !== 'loading')
        return queueMicrotask(() => this.#renderIfDue());
      this.#stopWaiting ??= listen(this.ownerDocument, ['DOMContentLoaded'], () => {
        this.#stopWaiting!();
        this.#stopWaiting = undefined;
        this.#renderIfDue();
      });
    }

    #renderIfDue(): void {
      if (!this.#isDue) return;
      if (isRendering()) return this.#renderSoon();
      this.#isDue = false;
      const { isConnected, ownerDocument } = this;
      const page = isConnected && ownerDocument.defaultView ? ownerDocument : undefined;
      if (page !== this.#page) {
        // The game lets go of one window before it listens to another.
        const hadPage = !!this.#page;
        this.#page = undefined;
        if (hadPage) this.#render();
        this.#page = page;
        if (page) this.#shadow.adoptedStyleSheets = [sheetFor(page)];
      }
      if (page) this.#render();
    }

    #render(): void {
      const { props, refusal } = this.#values.read();
      const wrapper: Wrapper = {
        refusal: this.#page ? refusal : REMOVED,
        reword: (error) => inAttributeWords(error, this.#values.names()),
        showsGame: (game) => void (this.#game = game),
      };
      Object.assign(props, languageProps(this, props.labels), this.#callbacks(), {
        'aria-label': this.getAttribute('aria-label') ?? undefined,
      });
      // The stylesheet looks for `dir`, and cannot see beyond the shadow root.
      this.#frame.dir = getComputedStyle(this).direction;
      renderInto(
        this.#frame,
        <WrapperContext.Provider value={wrapper}>
          <Guarded Game={Game} props={props} />
        </WrapperContext.Provider>,
      );
    }

    #callbacks(): Props {
      // `onExit` brings a button with it, so it is given only to a page that asks.
      const wanted = names.filter(
        (name) => forms[name] === callback && (name !== 'onExit' || this.#values.get(name)),
      );
      return Object.fromEntries(
        wanted.map((name) => [name, (detail: { error?: Error }) => this.#tell(name, detail)]),
      );
    }

    #tell(name: string, detail: { error?: Error }): void {
      if (detail.error === REMOVED) return;
      const own = this.#values.get(name);
      // An error that is not shown in place would otherwise pass without a trace.
      if (name === 'onError' && this.#game && !own) console.error(detail.error);
      if (typeof own === 'function') callHost(() => own(detail));
      const type = dashed(name).replace(/^on/, 'game');
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  };
}

/** Makes a component an element, unless another copy of the script has, or this is a server. */
export function defineElement<GameProps>(
  tag: keyof HTMLElementTagNameMap,
  Game: ComponentType<GameProps>,
  forms: Forms<NoInfer<GameProps>>,
): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  customElements.define(tag, classFor(Game as ComponentType<Props>, forms as AnyForms));
}
