import { refuse } from '#lib/core/problem.ts';

export interface TextLine {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
  /** How much white space stood before the text. */
  readonly indent: number;
}

/** The lines of a text, trimmed and without the blank ones. */
export function linesOf(content: string): TextLine[] {
  const lines: TextLine[] = [];
  for (const [index, line] of content.split(/\r?\n|\r/).entries()) {
    const text = line.trim();
    if (text) lines.push({ number: index + 1, text, indent: line.indexOf(text[0]) });
  }
  return lines;
}

export const refuseLine = ({ number, text }: TextLine): never =>
  refuse({ code: 'badLine', number, text });
