// Links and files that carry one game. A link keeps its data in the fragment, which no server sees.
import { refuse } from '#lib/core/problem.ts';
import { measure } from '#lib/record/metrics.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { retryOf, startOf } from '#lib/record/retry.ts';
import type { Setup } from '#lib/record/setup.ts';
import { isBase64, makeBase64, parseBase64 } from './base64.ts';
import { jsonLine, MEGABYTE, seal, unseal, type EnvelopeKind } from './envelope.ts';
import { parseRecord } from './record-schema.ts';

/** Longer links get cut by mail and chat programs. */
const MOST_LINK_LETTERS = 32_000;
const MOST_UNPACKED_LINK_BYTES = 8 * MEGABYTE;
const MOST_GAME_FILE_BYTES = 100 * MEGABYTE;

export type SharedKind = Exclude<EnvelopeKind, 'backup'>;

/** A challenge is a record with no moves, whose origin holds the sender's result. */
function challengeOf(record: GameRecord): GameRecord {
  const { board, outcome } = replay(record);
  const rival = { won: outcome === 'won', ...measure(board, record.log, record.time) };
  const origin = { kind: 'challenge', rival } as const;
  return { ...record, origin, start: startOf(record), log: [], time: 0, trace: undefined };
}

export function makeSharedFile(kind: SharedKind, record: GameRecord): Promise<Blob> {
  const shared = kind === 'challenge' ? challengeOf(record) : record;
  return seal(kind, [jsonLine({ ...shared, link: undefined, original: undefined })]);
}

/** The fragment with its `#`, or null where the game is too long for a link. */
export async function makeFragment(kind: SharedKind, record: GameRecord): Promise<string | null> {
  const file = await makeSharedFile(kind, record);
  const fragment = `#${kind}=${makeBase64(new Uint8Array(await file.arrayBuffer()))}`;
  return fragment.length <= MOST_LINK_LETTERS ? fragment : null;
}

export async function parseSharedFile(
  kind: SharedKind,
  file: Blob,
  mostBytes = MOST_GAME_FILE_BYTES,
): Promise<GameRecord> {
  const [data] = await unseal(file, kind, mostBytes);
  const record = parseRecord(data);
  const isChallenge = record.origin.kind === 'challenge' && record.layout !== null;
  return kind === 'game' || isChallenge ? record : refuse({ code: 'wrongKind', kind });
}

export async function parseFragment(kind: SharedKind, fragment: string): Promise<GameRecord> {
  if (fragment.length > MOST_LINK_LETTERS) refuse({ code: 'linkTooLong', most: MOST_LINK_LETTERS });
  const prefix = `#${kind}=`;
  const text = fragment.slice(prefix.length);
  if (text.length < 2) refuse({ code: 'cutOff' });
  if (!fragment.startsWith(prefix) || !isBase64(text)) refuse({ code: 'altered' });
  return parseSharedFile(kind, new Blob([parseBase64(text)]), MOST_UNPACKED_LINK_BYTES);
}

export const challengeSetup = (challenge: GameRecord): Setup => ({
  ...retryOf(challenge),
  origin: challenge.origin,
});
