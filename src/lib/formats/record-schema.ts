// Checks a record from storage, a link or a backup before anything else touches it.
import * as v from 'valibot';
import { MOVE_TYPES, targetsOf } from '#lib/core/board.ts';
import { PROOF_GRADES, FAIR_MODES, startsWithOpening } from '#lib/core/rules.ts';
import { cellCount, NO_CELL } from '#lib/core/grid.ts';
import { mineTextLength, parseMineText } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { isTooSmall, MAX_SIDE, mostMines } from '#lib/core/spec.ts';
import { migrateRecord, RECORD_MIGRATIONS } from '#lib/record/migrations.ts';
import { AIDS, CAVEATS } from '#lib/record/origins.ts';
import {
  isFlagChord,
  isMove,
  NOTE_TYPES,
  versionFor,
  type GameRecord,
} from '#lib/record/record.ts';
import { startReplay } from '#lib/record/replay.ts';
import { MOST_SAMPLES } from '#lib/record/trace.ts';
import { isBase64 } from './base64.ts';
import { OTHER_GRID, whole } from './checks.ts';
import { MAX_SEED_LENGTH } from './play-link.ts';

export const MOST_NAME_LETTERS = 255;
/** The latest moment that a `Date` can hold. */
const LAST_DATE = 8.64e15;
const MOST_LOG_ENTRIES = 2_000_000;
/** Undo lets a short log open the same cells over and over, so the work is bounded too. */
const MOST_OPENED_CELLS = 20_000_000;

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

const ORIGIN = v.variant('kind', [
  v.object({ kind: v.picklist(['random', 'layout', 'retry', 'practice']) }),
  v.object({ kind: v.literal('course'), step: text(MOST_NAME_LETTERS) }),
  v.object({ kind: v.literal('seed'), seed: text(MAX_SEED_LENGTH) }),
  v.object({
    kind: v.literal('daily'),
    day: v.pipe(v.string(), v.isoDate()),
    isLate: v.exactOptional(v.literal(true)),
  }),
  v.object({
    kind: v.literal('import'),
    format: v.pipe(v.string(), v.regex(/^[a-z]{1,8}$/)),
    player: text(MOST_NAME_LETTERS),
    claims: v.partial(
      v.object({ time: whole(0), bv3: whole(0), clicks: whole(0), won: v.boolean() }),
    ),
    aids: v.exactOptional(v.pipe(v.array(v.picklist(AIDS)), v.maxLength(AIDS.length))),
    isUndated: v.exactOptional(v.literal(true)),
  }),
  v.object({
    kind: v.literal('challenge'),
    rival: v.object({
      won: v.boolean(),
      time: whole(0),
      bv3: whole(0),
      solvedBv3: whole(0),
      clicks: whole(0),
      caveats: v.exactOptional(v.pipe(v.array(v.picklist(CAVEATS)), v.maxLength(CAVEATS.length))),
      usedFlagChords: v.exactOptional(v.literal(true)),
      isCheat: v.exactOptional(v.literal(true)),
    }),
  }),
]);

/** By hand: it is most of a record, and a schema for each number would slow a restore. */
function isTrace(trace: unknown): boolean {
  if (!Array.isArray(trace) || trace.length % 4 !== 0 || trace.length > MOST_SAMPLES * 4)
    return false;
  let at = 0;
  while (typeof trace[at] === 'number' && !Number.isNaN(trace[at])) at++;
  return at === trace.length;
}

const RECORD = v.object({
  version: whole(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}(--\d{1,6})?$/)),
  date: whole(0, LAST_DATE),
  width: whole(1, MAX_SIDE),
  height: whole(1, MAX_SIDE),
  mines: whole(0),
  grid: OTHER_GRID,
  rules: v.object({
    win: v.picklist(['clear', 'flags']),
    firstClick: v.picklist(['any', 'safe', 'opening']),
    clock: v.picklist(['firstReveal', 'atOnce']),
    noGuess: v.boolean(),
    guesses: v.exactOptional(v.picklist(FAIR_MODES)),
    questionMarks: v.boolean(),
    flagChords: v.exactOptional(v.literal(true)),
  }),
  layout: v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-v]*$/))),
  start: v.nullable(whole(0)),
  grade: v.exactOptional(v.picklist(PROOF_GRADES)),
  origin: ORIGIN,
  link: v.exactOptional(v.string()),
  log: v.pipe(
    v.array(
      v.variant('type', [
        v.object({ type: v.picklist(MOVE_TYPES), cell: whole(NO_CELL), time: whole(0) }),
        v.object({
          type: v.picklist(NOTE_TYPES),
          time: whole(0),
          isFlagChord: v.exactOptional(v.literal(true)),
        }),
      ]),
    ),
    v.maxLength(MOST_LOG_ENTRIES),
  ),
  time: whole(0),
  original: v.exactOptional(v.pipe(v.string(), v.check(isBase64))),
  trace: v.exactOptional(v.custom<number[]>(isTrace)),
});

function check(holds: boolean, field: string): void {
  if (!holds) refuse({ code: 'badRecord', field });
}

function checkLayout(record: GameRecord): void {
  const { layout, mines, rules, start } = record;
  check(start === null || start < cellCount(record), 'start');
  if (layout === null) {
    check(rules.firstClick !== 'any' && rules.clock !== 'atOnce' && record.time === 0, 'layout');
    check(mines <= mostMines(record, startsWithOpening(rules)), 'mines');
  } else {
    check(layout.length === mineTextLength(record), 'layout');
    check(parseMineText(record, layout).length === mines, 'mines');
  }
}

function checkLog(record: GameRecord): void {
  const replay = startReplay(record);
  const { board } = replay;
  let opened = 0;
  let time = 0;
  for (const entry of record.log) {
    const { safeLeft } = board;
    check(entry.time >= time && entry.time <= record.time, 'log');
    check(!isFlagChord(entry) || (entry.type === 'hint' && 'flagChords' in record.rules), 'log');
    if (isMove(entry)) {
      check(entry.cell < cellCount(record) && !replay.outcome, 'log');
      check(board.layout !== null || targetsOf(board, entry).length === 0, 'layout');
    }
    replay.apply(entry);
    time = entry.time;
    opened += Math.max(0, safeLeft - board.safeLeft);
    check(opened <= MOST_OPENED_CELLS, 'log');
  }
}

/** Checks the fields, but does not play the game. Only for data that has passed `parseRecord`. */
export function parseFields(data: unknown): GameRecord {
  const parsed = v.safeParse(RECORD, migrateRecord(data, RECORD_MIGRATIONS), { abortEarly: true });
  if (!parsed.success)
    refuse({ code: 'badRecord', field: v.getDotPath(parsed.issues[0]) ?? 'game' });
  check(parsed.output.version === versionFor(parsed.output), 'version');
  check(!isTooSmall(parsed.output), 'grid');
  return parsed.output;
}

export function parseRecord(data: unknown): GameRecord {
  const record = parseFields(data);
  checkLayout(record);
  checkLog(record);
  return record;
}
