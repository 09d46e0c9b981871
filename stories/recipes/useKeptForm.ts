import { useState } from 'react';

type Choices<Form> = { [Field in keyof Form]?: readonly string[] };

/** A stored field counts only if the form could hold it. */
function stored<Form extends object>(key: string, first: Form, choices: Choices<Form>): Form {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? '{}');
    const fits = (field: keyof Form) =>
      typeof kept[field] === typeof first[field] && (choices[field]?.includes(kept[field]) ?? true);
    const fields = (Object.keys(first) as (keyof Form)[]).filter(fits);
    return { ...first, ...Object.fromEntries(fields.map((field) => [field, kept[field]])) };
  } catch {
    return first;
  }
}

/** The values of a form, which outlive a reload. */
export function useKeptForm<Form extends object>(key: string, first: Form, choices: Choices<Form>) {
  const [form, setForm] = useState(() => stored(key, first, choices));
  function change(fields: Partial<Form>) {
    const next = { ...form, ...fields };
    setForm(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // The form works without storage, and the book prints its settings.
    }
  }
  return [form, change] as const;
}
