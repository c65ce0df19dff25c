const LONGEST_QUOTE = 40;

/** Without the characters that a terminal would obey, or that turn the rest of a line around. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');

/** Input as a message quotes it. */
export const excerpt = (text: string): string =>
  printable(text.slice(0, LONGEST_QUOTE)) + (text.length > LONGEST_QUOTE ? '…' : '');
