import { MazeError, orRefusal, refuse } from '../core/error.js';
import { callback, dashed, type AnyForms, type Form } from './forms.js';

/** What the page has given for one prop. */
interface Given {
  /** What the element's property returns. */
  readonly value: unknown;
  /** What the component gets. It keeps its identity until the page gives another. */
  readonly prop: unknown;
  readonly refusal?: MazeError;
}

/** The component gets the element's own callbacks, so it cannot check the page's. */
const CALLBACK: Form<unknown> = {
  toProp: (value, name) =>
    typeof value === 'function' ? value : refuse(name, 'a function', value),
};

/** The attributes for a prop. HTML turns `storageKey`, as React spells it, into `storagekey`, and some write `storage_key`. */
export function attributesOf(forms: AnyForms, name: string): string[] {
  const form = forms[name];
  return form !== callback && form.read
    ? [...new Set([dashed(name), name.toLowerCase(), dashed(name).replaceAll('-', '_')])]
    : [];
}

/** Text is read in the same way wherever it comes from, since Vue and React set an element's attributes as properties. */
function take({ read, toProp }: Form<unknown>, name: string, given: unknown): Given {
  let value = given;
  const prop = orRefusal(() => {
    if (typeof given === 'string' && read) value = read(given, name);
    return toProp && value !== undefined ? toProp(value, name) : value;
  });
  return prop instanceof MazeError ? { value, prop: undefined, refusal: prop } : { value, prop };
}

export interface Values {
  get(name: string): unknown;
  set(name: string, given: unknown): void;
  /** The props for the component, and the first reason why it cannot have them. */
  read(): { props: Record<string, unknown>; refusal: MazeError | undefined };
  /** What the page calls each prop. */
  names(): Map<string, string>;
}

/** The attributes and properties of one element. Of the two, the one that was set last counts. */
export function createValues(forms: AnyForms): Values {
  const all = new Map<string, Given>();
  const formOf = (name: string): Form<unknown> =>
    forms[name] === callback ? CALLBACK : forms[name];
  return {
    get: (name) => all.get(name)?.value,
    set(name, given) {
      if (given == null) all.delete(name);
      else all.set(name, take(formOf(name), name, given));
    },
    read() {
      const props: Record<string, unknown> = {};
      let refusal: MazeError | undefined;
      for (const [name, given] of all) {
        const { standsFor } = formOf(name);
        props[standsFor ?? name] = given.prop;
        refusal ??= given.refusal;
        if (standsFor && all.has(standsFor))
          refusal ??= new MazeError('invalid-option', `Give ${name} or ${standsFor}, not both.`);
      }
      return { props, refusal };
    },
    names: () =>
      new Map(
        Object.keys(forms).flatMap((name): [string, string][] => {
          const { read, standsFor } = formOf(name);
          const standsIn = standsFor && all.has(name) && !all.has(standsFor);
          return read ? [[standsIn ? standsFor : name, dashed(name)]] : [];
        }),
      ),
  };
}
