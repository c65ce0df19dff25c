// Links and files that carry one game. A link keeps its data in the fragment, which no server sees.
import { cellCount } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { specOf } from '#lib/core/spec.ts';
import { MOST_RACE_CELLS, runOf } from '#lib/record/race.ts';
import {
  countRulings,
  isFlagChord,
  isHinted,
  versionFor,
  type GameRecord,
  type Setup,
} from '#lib/record/record.ts';
import { measure } from '#lib/record/metrics.ts';
import { aidsOf, CAVEATS, type Caveat, type Rival } from '#lib/record/origins.ts';
import { replay } from '#lib/record/replay.ts';
import { retryOf, startOf } from '#lib/record/retry.ts';
import { isBase64, makeBase64, parseBase64 } from './base64.ts';
import { jsonLine, MEGABYTE, seal, unseal, type EnvelopeKind } from './envelope.ts';
import { RACE_MARK } from './play-link.ts';
import { parseRaceLink, raceLinkEnd, type Race } from './race-link.ts';
import { parseRecord } from './record-schema.ts';

/** Longer links get cut by mail and chat programs. */
const MOST_LINK_LETTERS = 32_000;
const MOST_UNPACKED_LINK_BYTES = 8 * MEGABYTE;
const MOST_GAME_FILE_BYTES = 100 * MEGABYTE;

export type SharedKind = Exclude<EnvelopeKind, 'backup'>;

/** What must be said beside a result. A first try at a daily board or a challenge needs nothing. */
function caveatsOf({ origin, rules, log }: GameRecord, isOwn: boolean): Caveat[] {
  const [{ kind }, aids] = [origin, aidsOf(origin)];
  // A file names its mode, but not the guesses that it saved.
  const mayBeForgiven =
    aids.includes('saved') || (kind === 'import' && rules.guesses !== undefined);
  const holds: Record<Caveat, boolean> = {
    practice: kind === 'practice',
    hints:
      aids.includes('hinted') ||
      aids.includes('cheat') ||
      log.some(({ type }) => type === 'hint' || type === 'odds'),
    known: kind === 'seed' || kind === 'layout' || kind === 'retry' || aids.includes('known'),
    forgiven: countRulings(log, 'forgiven') > 0 || mayBeForgiven,
    imported: kind === 'import',
    forwarded: !isOwn && kind !== 'import',
  };
  return CAVEATS.filter((caveat) => holds[caveat]);
}

/** `isOwn` is false for a game that came in someone else's link or file. */
export function rivalOf(record: GameRecord, isOwn = true): Rival {
  const { board, outcome } = replay(record);
  const caveats = caveatsOf(record, isOwn);
  const metrics = measure(board, record.log, record.time);
  return {
    won: outcome === 'won',
    ...metrics,
    ...(caveats.length > 0 && { caveats }),
    ...(aidsOf(record.origin).includes('cheat') && { isCheat: true }),
    ...(record.log.some(isFlagChord) && !isHinted(record.log) && { usedFlagChords: true }),
  };
}

/** A challenge is a record with no moves, whose origin holds the sender's result. */
function challengeOf(record: GameRecord, isOwn: boolean): GameRecord {
  const origin = { kind: 'challenge', rival: rivalOf(record, isOwn) } as const;
  return { ...record, origin, start: startOf(record), log: [], time: 0, trace: undefined };
}

/** The race against this game. Undefined where the board is too large for one. */
export function raceAgainst(record: GameRecord, isOwn = true): Race | undefined {
  if (cellCount(record) > MOST_RACE_CELLS) return undefined;
  const { rules, layout, grade } = record;
  const board = { ...specOf(record), rules, layout, grade, start: startOf(record) };
  return { kind: 'challenge', name: '', ...board, run: runOf(record, rivalOf(record, isOwn)) };
}

function challengeIn(race: Race): GameRecord {
  const { rules, layout, start, grade, run } = race;
  if (!run) return refuse({ code: 'wrongKind', kind: 'challenge' });
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the pace stays in the link
  const { pace, ...rival } = run;
  const board = { ...specOf(race), rules, layout, start, ...(grade && { grade }) };
  const origin = { kind: 'challenge', rival } as const;
  return { version: versionFor(race), id: 'race', date: 0, ...board, origin, log: [], time: 0 };
}

export function makeSharedFile(kind: SharedKind, record: GameRecord, isOwn = true): Promise<Blob> {
  const shared = kind === 'challenge' ? challengeOf(record, isOwn) : record;
  return seal(kind, [jsonLine({ ...shared, link: undefined, original: undefined })]);
}

/** The fragment with its `#`, or null where the game is too long for a link. */
export async function makeFragment(
  kind: SharedKind,
  record: GameRecord,
  isOwn = true,
): Promise<string | null> {
  const file = await makeSharedFile(kind, record, isOwn);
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

/** Where the shared link in this text ends, by the length that its first bytes state. */
export function fragmentEnd(text: string): number | undefined {
  if (text.includes(RACE_MARK)) return raceLinkEnd(text);
  const start = /(#(?:game|challenge)=)([\w-]{11})/.exec(text);
  if (!start) return undefined;
  const header = parseBase64(start[2]);
  const bytes = header.length + new DataView(header.buffer).getUint32(4);
  return start.index + start[1].length + Math.ceil((bytes * 4) / 3);
}

/** Without the line breaks of a mail, and the punctuation or words after the link's stated end. */
function tidyFragment(given: string): string {
  const fragment = given.replace(/%20|%0[AD]|%3E/gi, '');
  const end = fragmentEnd(fragment) ?? fragment.length;
  return /^[\w-]/.test(fragment.slice(end)) ? fragment : fragment.slice(0, end);
}

export async function parseFragment(kind: SharedKind, given: string): Promise<GameRecord> {
  const fragment = tidyFragment(given);
  if (fragment.length > MOST_LINK_LETTERS) refuse({ code: 'linkTooLong', most: MOST_LINK_LETTERS });
  if (kind === 'challenge' && fragment.startsWith(RACE_MARK))
    return challengeIn(parseRaceLink(fragment));
  const prefix = `#${kind}=`;
  const text = fragment.slice(prefix.length);
  if (text.length < 2) refuse({ code: 'cutOff' });
  if (!fragment.startsWith(prefix) || !isBase64(text)) refuse({ code: 'altered' });
  return parseSharedFile(kind, new Blob([parseBase64(text)]), MOST_UNPACKED_LINK_BYTES);
}

/** Its mines stay put, so it is an ordinary game whichever way the sender's guesses went. */
export function challengeSetup(challenge: GameRecord): Setup {
  const { guesses, ...ordinary } = challenge.rules;
  const rules = guesses ? ordinary : challenge.rules;
  return { ...retryOf(challenge), rules, origin: challenge.origin };
}

/** The game that a `#challenge` link begins. A rematch is dealt afresh. */
export async function linkedSetup(link: string): Promise<Setup> {
  const race = link.startsWith(RACE_MARK) ? parseRaceLink(link) : undefined;
  if (race?.kind === 'rematch')
    return { ...specOf(race), rules: race.rules, origin: { kind: 'random' }, link };
  return { ...challengeSetup(await parseFragment('challenge', link)), link };
}
