function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export const strictUtf8 = (bytes: Uint8Array): string | undefined => strictly('utf-8', bytes);

/** Text in a Windows code page that the file does not name. */
export function legacyText(bytes: Uint8Array): string {
  // Without two high bytes in a row, an accent and a letter would pass for a Chinese character.
  const mayBeChinese = bytes.some((byte, at) => byte >= 0x80 && bytes[at + 1] >= 0x80);
  const chinese = mayBeChinese ? strictly('gb18030', bytes) : undefined;
  // Streaming takes Node's full decoder; its shortcut for this encoding gets 0x80 to 0x9f wrong.
  return chinese ?? new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

export const guessedText = (bytes: Uint8Array): string => strictUtf8(bytes) ?? legacyText(bytes);

/** By its byte-order mark, or by the zero bytes between the ASCII that these files start with. */
function utf16Of([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0)) return 'utf-16be';
}

export interface TextLine {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

/** The lines of a text file, trimmed and without the blank ones, however it was saved. */
export function linesOf(bytes: Uint8Array): TextLine[] {
  const utf16 = utf16Of(bytes);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const content = utf16
    ? new TextDecoder(utf16).decode(bytes)
    : guessedText(bytes.subarray(hasMark ? 3 : 0));
  return content

    .split(/\r?\n|\r/)
    .map((text, index) => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== '');
}
