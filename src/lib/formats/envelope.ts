// The wrapping of backups, game files and shared links: eight bytes of header, then JSON lines in
// gzip. The stated length tells a cut from an alteration, which gzip's own checksum catches.
import { refuse, Refusal } from '#lib/core/problem.ts';

const ENVELOPE_VERSION = 1;

const MAGIC = 'TZ';
const KINDS = { backup: 'B', game: 'G', challenge: 'C' } as const;
export type EnvelopeKind = keyof typeof KINDS;

const HEADER_BYTES = 8;
export const MEGABYTE = 2 ** 20;
const MOST_LINE_BYTES = 100 * MEGABYTE;
const SLICE_BYTES = 65_536;

/** Hears what share of the work is done, from 0 to 1. */
export type Progress = (share: number) => void;

export async function seal(kind: EnvelopeKind, lines: readonly BlobPart[]): Promise<Blob> {
  const packed = new Blob([...lines]).stream().pipeThrough(new CompressionStream('gzip'));
  const body = await new Response(packed).blob();
  const header = new TextEncoder().encode((MAGIC + KINDS[kind]).padEnd(HEADER_BYTES));
  header[3] = ENVELOPE_VERSION;
  new DataView(header.buffer).setUint32(4, body.size);
  return new Blob([header, body], { type: 'application/octet-stream' });
}

export const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** What the blob says it holds, or undefined where it is not ours. */
export async function envelopeKind(blob: Blob): Promise<EnvelopeKind | undefined> {
  const start = await blob.slice(0, 3).text();
  return (Object.keys(KINDS) as EnvelopeKind[]).find((kind) => start === MAGIC + KINDS[kind]);
}

async function checkHeader(blob: Blob, kind: EnvelopeKind, mostBytes: number): Promise<void> {
  if (blob.size > mostBytes) refuse({ code: 'tooLarge', megabytes: mostBytes / MEGABYTE });
  if (blob.size === 0) refuse({ code: 'empty' });
  if (blob.size >= 3 && (await envelopeKind(blob)) !== kind) refuse({ code: 'wrongKind', kind });
  if (blob.size < HEADER_BYTES) refuse({ code: 'cutOff' });
  const header = new DataView(await blob.slice(0, HEADER_BYTES).arrayBuffer());
  if (header.getUint8(3) > ENVELOPE_VERSION) refuse({ code: 'newerVersion' });
  const missing = header.getUint32(4) - (blob.size - HEADER_BYTES);
  if (missing > 0) refuse({ code: 'cutOff' });
  if (missing < 0 || header.getUint8(3) === 0) refuse({ code: 'altered' });
}

/** Unpacks piece by piece, and stops as soon as the content passes `mostBytes`. */
async function* unpackLines(
  body: Blob,
  mostBytes: number,
  onProgress?: Progress,
): AsyncIterable<string> {
  let [packed, bytes, started] = [0, 0, ''];
  // Small slices, as a browser unpacks all of a slice at once.
  const slices = new ReadableStream<BufferSource>({
    async pull(stream) {
      onProgress?.(packed / body.size);
      if (packed >= body.size) return stream.close();
      stream.enqueue(
        new Uint8Array(await body.slice(packed, (packed += SLICE_BYTES)).arrayBuffer()),
      );
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('gzip')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes += piece.value.length;
      const lines = decoder.decode(piece.value, { stream: true }).split('\n');
      lines[0] = started + lines[0];
      if (bytes > mostBytes || lines[0].length > MOST_LINE_BYTES) {
        const most = bytes > mostBytes ? mostBytes : MOST_LINE_BYTES;
        refuse({ code: 'tooLarge', megabytes: most / MEGABYTE });
      }
      started = lines.pop() ?? '';
      yield* lines.filter((line) => line !== '');
    }
    if (started !== '') yield started;
  } finally {
    void reader.cancel().catch(() => undefined);
  }
}

/**
 * The JSON values inside, one at a time. The checksum comes last, so none can be trusted before
 * the end. `mostBytes` limits both the packed and the unpacked size.
 */
export async function* unsealEach(
  blob: Blob,
  kind: EnvelopeKind,
  mostBytes: number,
  onProgress?: Progress,
): AsyncIterable<unknown> {
  await checkHeader(blob, kind, mostBytes);
  try {
    const lines = unpackLines(blob.slice(HEADER_BYTES), mostBytes, onProgress);
    for await (const line of lines) yield JSON.parse(line);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse({ code: 'altered' });
  }
}

export async function unseal(
  blob: Blob,
  kind: EnvelopeKind,
  mostBytes: number,
): Promise<unknown[]> {
  const values: unknown[] = [];
  for await (const value of unsealEach(blob, kind, mostBytes)) values.push(value);
  return values;
}
