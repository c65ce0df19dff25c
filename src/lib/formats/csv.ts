export type CsvValue = string | number | null;

/** Text that a spreadsheet would run as a formula, or take for a number or a date. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠\d.]|^[\t\r]/;

/** Marks text from outside, such as a player's name, so that it stays text. */
export const asText = (text: string): string => (NOT_TAKEN_AS_TEXT.test(text) ? `'${text}` : text);

function field(value: CsvValue): string {
  const text = String(value ?? '');
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The byte-order mark is what makes Excel read Chinese as UTF-8. */
export const makeCsv = (rows: readonly (readonly CsvValue[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
