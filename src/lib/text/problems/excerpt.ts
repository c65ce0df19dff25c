const LONGEST_QUOTE = 40;

/** Without control characters, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\ufffd');

/** Input as a message quotes it. */
export const excerpt = (text: string): string =>
  printable(text.slice(0, LONGEST_QUOTE)) + (text.length > LONGEST_QUOTE ? '…' : '');
