import type { ReactNode } from 'react';

/** A label, whole, with its numbers set apart for the stylesheet. */
export const Figures = ({ text }: { text: string }): ReactNode =>
  String(text)
    .split(/(\d+(?:[:.,/]\d+)*)/)
    .map((piece, at) => (at % 2 ? <b key={at}>{piece}</b> : piece));
