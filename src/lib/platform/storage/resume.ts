// Finds the game to go on with, and leaves it locked for this tab. Any other end holds no lock.
import { refuse, Refusal } from '#lib/core/problem.ts';
import { isChallengeLink } from '#lib/formats/play-link.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameRequest, Resuming } from '#lib/machine/app-context.ts';
import { recordOf, type Game } from '#lib/machine/game-context.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { currentGame } from './database.ts';
import { readJournal } from './journal.ts';
import { findGame, recoverJournals } from './library.ts';
import { readLocal, writeLocal } from './local.ts';
import { canLock, hold, lockGame, owns, unlockGame, type Release } from './locks.ts';
import { summariesOf } from './scan.ts';

/** Notes which game a reload of this tab comes back to, and which one it leads back to. */
export function rememberGame(game: Game, left: string): void {
  const { id, origin, link } = game.header;
  writeLocal('tabGame', id, 'sessionStorage');
  writeLocal('leftGame', left || null, 'sessionStorage');
  // A given board is not history until a move is made, but a reload must bring it back.
  const isGiven = origin.kind !== 'random' && !link && !game.board.moved;
  writeLocal('givenGame', isGiven ? recordOf(game) : null, 'sessionStorage');
}

/** Storage that is switched off or belongs to a newer version, or a game that is past reading. */
export const isLasting = (error: unknown): boolean =>
  error instanceof Refusal ||
  (error instanceof DOMException && ['SecurityError', 'VersionError'].includes(error.name));

const isUnfinished = (record: GameRecord | undefined): record is GameRecord =>
  record !== undefined && !replay(record).outcome;

/** Reads under the hold, and keeps the game locked only if someone still waits for it. */
async function keep<Found extends GameRecord | undefined>(
  release: Release,
  signal: AbortSignal,
  read: () => Promise<Found>,
): Promise<Found> {
  // Storage may never answer, so giving up must not wait for it.
  let end = (): void => {
    end = () => undefined;
    release();
  };
  signal.addEventListener('abort', () => end());
  try {
    signal.throwIfAborted();
    const record = await read();
    if (record && !signal.aborted) {
      await lockGame(record.id);
      if (signal.aborted) unlockGame(record.id);
    }
    return record;
  } finally {
    end();
  }
}

async function readUnfinished(id: string): Promise<GameRecord | undefined> {
  const given = readLocal('givenGame', 'sessionStorage');
  const isGiven = Object(given).id === id;
  const record = (await findGame(id)) ?? (isGiven ? parseRecord(given) : undefined);
  return isUnfinished(record) ? record : undefined;
}

async function peek(id: unknown): Promise<GameRecord | undefined> {
  const record = typeof id === 'string' ? await findGame(id).catch(() => undefined) : undefined;
  return isUnfinished(record) ? record : undefined;
}

/** Whether a game has been finished or deleted. One that this tab holds may not be written yet. */
export const hasEnded = async (id: string): Promise<boolean> =>
  !owns(id) && !isUnfinished(await findGame(id));

/** The tab's own game, which the page before a reload may hold for a moment longer. */
async function ownGame(
  id: string,
  { onWait, onLeft }: Resuming,
  signal: AbortSignal,
): Promise<GameRecord | undefined> {
  let release = await hold(id);
  if (!release) {
    if (readJournal(id) === null && !(await readUnfinished(id))) return undefined;
    onLeft(id);
    onWait(true);
    release = await hold(id, signal);
    if (!signal.aborted) onWait(false);
  }
  return release ? keep(release, signal, () => readUnfinished(id)) : undefined;
}

/** The game that was played last, unless a tab still has it. Without locks that cannot be told. */
async function latestGame(
  { onLeft }: Resuming,
  signal: AbortSignal,
): Promise<GameRecord | undefined> {
  const id = await currentGame();
  if (!id) return undefined;
  const release = canLock() ? await hold(id) : null;
  if (release) return keep(release, signal, () => readUnfinished(id));
  if (await peek(id)) onLeft(id);
  return undefined;
}

/** The id of the latest half-played try that a challenge's link began, or ''. */
export async function findTry(link: string): Promise<string> {
  if (!isChallengeLink(link)) return '';
  const tries = (await summariesOf('challenge')).filter(({ result }) => result === 'unfinished');
  for (const { id } of tries.sort((a, b) => b.date - a.date)) {
    if ((await peek(id))?.link === link) return id;
  }
  return '';
}

/** Tells of the game under way, for a page that begins another without having resumed it. */
export async function findLeft(onLeft: Resuming['onLeft']): Promise<void> {
  // Read at once: the new game is about to write its own.
  const [own, before] = ['tabGame', 'leftGame'].map((key) => readLocal(key, 'sessionStorage'));
  const left =
    (await peek(own ?? (await currentGame().catch(() => undefined)))) ?? (await peek(before));
  if (left) onLeft(left.id);
}

export async function resumeGame(
  resuming: Resuming,
  signal: AbortSignal,
): Promise<GameRecord | undefined> {
  const tabGame = readLocal('tabGame', 'sessionStorage');
  await recoverJournals();
  const left = await peek(readLocal('leftGame', 'sessionStorage'));
  // Back and Forward return to the game that their address began.
  if (left?.link && left.link === resuming.link) {
    const other = await peek(tabGame);
    if (other) resuming.onLeft(other.id);
    return ownGame(left.id, resuming, signal);
  }
  if (left) resuming.onLeft(left.id);
  const tried = await findTry(resuming.link ?? '');
  if (tried) {
    const other = await peek(tabGame);
    if (other?.link !== resuming.link) {
      if (other) resuming.onLeft(other.id);
      return ownGame(tried, resuming, signal);
    }
  }
  return typeof tabGame === 'string'
    ? ownGame(tabGame, resuming, signal)
    : latestGame(resuming, signal);
}

/** A game from the history. */
export async function takeGame(
  { id, unsaved }: GameRequest,
  signal: AbortSignal,
): Promise<GameRecord> {
  const release = (await hold(id)) ?? refuse({ code: 'gameInUse' });
  return keep(
    release,
    signal,
    async () => unsaved ?? (await findGame(id)) ?? refuse({ code: 'missingGame' }),
  );
}
