// Bytes to text, where the format does not name its encoding.
import { detect } from 'jschardet';

const CODE_PAGES = ['gb18030', 'windows-1252'];
const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', ...CODE_PAGES];
const CONTEXT_BYTES = 2;
const MOST_SAMPLE_BYTES = 4096;

/** The bytes around those that are not ASCII. A short name would drown among a replay's events. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let at = 0, next = 0; at < bytes.length && sample.length < MOST_SAMPLE_BYTES; at++) {
    if (bytes[at] > 0 && bytes[at] < 0x80) continue;
    sample.push(...bytes.subarray(Math.max(next, at - CONTEXT_BYTES), at + CONTEXT_BYTES + 1));
    next = at + CONTEXT_BYTES + 1;
  }
  // jschardet complains on the console of an empty sample, which plain ASCII would give.
  return sample.length > 0 ? Uint8Array.from(sample) : Uint8Array.of(0x20);
}

export function guessedText(bytes: Uint8Array, detectEncodings = ENCODINGS): string {
  const { encoding } = detect(sampleOf(bytes), {
    detectEncodings,
  });
  const label = encoding?.replace('16-', '16');
  // Streaming takes Node's full decoder; its shortcut for windows-1252 gets 0x80 to 0x9f wrong.
  const decoder = new TextDecoder(label);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Text that is known to be in a Windows code page. */
export const legacyText = (bytes: Uint8Array): string => guessedText(bytes, CODE_PAGES);

export function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
