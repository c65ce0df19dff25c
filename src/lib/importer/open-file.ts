// Plays another program's mouse events through the same mouse machine and rules as live play.
import { createActor } from 'xstate';
import { openedCount, type Move } from '#lib/core/board.ts';
import { COVERED } from '#lib/core/cell.ts';
import { cellAt, NO_CELL } from '#lib/core/grid.ts';
import { makeMineText } from '#lib/core/layout.ts';
import { refuse, Refusal } from '#lib/core/problem.ts';
import { seededRandom } from '#lib/core/random.ts';
import { FAIR_MODES, makeRules, type Rules } from '#lib/core/rules.ts';
import { specOf } from '#lib/core/spec.ts';
import { makeBase64, parseBase64 } from '#lib/formats/base64.ts';
import type { LinkContent } from '#lib/formats/files/content.ts';
import { MOST_CLICK_EVENTS } from '#lib/formats/files/limits.ts';
import { parseFile } from '#lib/formats/files/read.ts';
import {
  buttonsAfter,
  clickEventsIn,
  type RawEventKind,
  type RawEvent,
  type ReplayFile,
} from '#lib/formats/files/replay-file.ts';
import type { Source } from '#lib/formats/files/write.ts';
import { MOST_NAME_LETTERS, parseRecord } from '#lib/formats/record-schema.ts';
import { AIDS, type Aid } from '#lib/record/origins.ts';
import { RECORD_VERSION, type GameRecord, type LogEntry } from '#lib/record/record.ts';
import { Replay } from '#lib/record/replay.ts';
import { TraceRecorder } from '#lib/record/trace.ts';
import { mouseMachine, type ButtonChange } from '#lib/machine/mouse.ts';

const BUTTON_CHANGES: Partial<Record<RawEventKind, ButtonChange>> = {
  lc: 'left.down',
  lr: 'left.up',
  rc: 'right.down',
  rr: 'right.up',
  mc: 'middle.down',
  mr: 'middle.up',
  sc: 'shiftLeft.down',
  cc: 'both.down',
};

const PLAUSIBLE_DATES = { from: Date.UTC(1990, 0), to: Date.UTC(2200, 0) };

interface Played {
  readonly log: readonly LogEntry[];
  readonly time: number;
  readonly trace: readonly number[];
}

function play(file: ReplayFile, rules: Rules): Played {
  const { cellSide, leftChords = false } = file;
  if (clickEventsIn(file.events) > MOST_CLICK_EVENTS) {
    refuse({ code: 'tooManyEvents', most: MOST_CLICK_EVENTS });
  }
  const replay = new Replay(file, file.layout, rules);
  const { board } = replay;
  const mouse = createActor(mouseMachine, { input: { leftChords, rightChords: false } }).start();
  const pointer = new TraceRecorder();
  const log: LogEntry[] = [];
  let zero = file.startsEarly ? Infinity : 0;
  let [time, buttons] = [0, 0];

  function add(entry: LogEntry): void {
    log.push(entry);
    replay.apply(entry);
  }
  const addMove = ({ type, cell }: Move): void => add({ type, cell, time });
  mouse.on('move', ({ move }) => addMove(move));

  function take({ kind, x, y, time: at }: RawEvent): void {
    time = Math.max(time, at - zero);
    buttons = buttonsAfter(buttons, kind);
    pointer.add({ time, x: x / cellSide, y: y / cellSide, buttons });
    const cell = cellAt(board, Math.floor(y / cellSide), Math.floor(x / cellSide));
    const type = BUTTON_CHANGES[kind];
    if (type) mouse.send({ type, cell, shown: board.cells[cell], at });
    else if (kind === 'mt') add({ type: 'marks', time });
    else if (kind === 'pf')
      addMove({ type: 'flag', cell: board.cells[cell] === COVERED ? cell : NO_CELL });
    if (zero === Infinity && openedCount(board) > 0) zero = at;
  }
  for (const event of file.events) if (!replay.outcome) take(event);
  mouse.stop();
  if (openedCount(board) === 0 && !board.exploded) refuse({ code: 'noReveal' });
  return { log, time, trace: pointer.trace };
}

/** The same game gets the same id, however its file was named or encoded. */
function idOf(facts: unknown): string {
  const random = seededRandom(JSON.stringify(facts));
  return Array.from({ length: 20 }, () => random(16).toString(16)).join('');
}

const rulesOf = ({ questionMarks, modes = [] }: ReplayFile): Rules =>
  makeRules('classic', {
    questionMarks,
    noGuess: modes.includes('noGuess'),
    guesses: FAIR_MODES.find((mode) => modes.includes(mode)),
  });

const dateOf = ({ date = NaN }: ReplayFile): number | undefined =>
  date > PLAUSIBLE_DATES.from && date < PLAUSIBLE_DATES.to ? date : undefined;

const marksOf = (file: ReplayFile): { aids: Aid[]; isUndated?: true } => ({
  aids: AIDS.filter((aid) => file.modes?.includes(aid)),
  ...(dateOf(file) === undefined && { isUndated: true }),
});

/** An older release's import, with what its original says of modes and date. The moves stay. */
export function reread(record: GameRecord): GameRecord {
  const { origin, original } = record;
  if (origin.kind !== 'import' || original === undefined) return record;
  try {
    const content = parseFile(`game.${origin.format}`, parseBase64(original));
    if (content.kind === 'replay') {
      const file = content.replay;
      return { ...record, rules: rulesOf(file), origin: { ...origin, ...marksOf(file) } };
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  // The file has no more to say, and need not be asked again.
  return { ...record, origin: { ...origin, aids: [] } };
}

/** Reads any outside file. `fileDate` orders a replay that does not say when it was played. */
export function openFile(name: string, bytes: Uint8Array, fileDate: number): Source | LinkContent {
  const { format, ...content } = parseFile(name, bytes);
  if (content.kind !== 'replay') return content;
  const file = content.replay;
  const rules = rulesOf(file);
  const played = play(file, rules);
  const layout = makeMineText(file.layout);
  const player = file.player.trim().slice(0, MOST_NAME_LETTERS);
  const claims = Object.entries(file.claims).filter(
    ([, claim]) => Number.isSafeInteger(Number(claim)) && claim >= 0,
  );
  // Checked like any stored record, so that nothing is stored that could not be read back.
  const record = parseRecord({
    version: RECORD_VERSION,
    id: idOf([file.width, layout, player, played.log]),
    date: dateOf(file) ?? Math.max(0, Math.floor(fileDate)),
    ...specOf(file),
    rules,
    layout,
    start: null,
    origin: {
      kind: 'import',
      format,
      player,
      claims: Object.fromEntries(claims),
      ...marksOf(file),
    },
    ...played,
    original: makeBase64(bytes),
  });
  return { kind: 'game', record };
}
