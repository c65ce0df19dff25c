// What inspectors may see. They stringify all that they are given, so the board goes as a few
// counters, and the layout and seed are held back until the game is over.
import {
  isMachineSnapshot,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type Snapshot,
} from 'xstate';
import { outcomeOf } from '#lib/core/board.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { specOf } from '#lib/core/spec.ts';
import type { AppSnapshot } from '#lib/machine/app.ts';
import type { Game } from '#lib/machine/game-context.ts';
import type { HintSnapshot } from '#lib/machine/hint.ts';
import type { SaverSnapshot } from '#lib/machine/saver.ts';

const HIDDEN = '(hidden)';
const MOST_LISTED_MINES = 1000;

export function redactGame({ header, dealing, clock, board, log }: Game): object {
  const { layout, safeLeft, flags, mines } = board;
  const isOver = outcomeOf(board, header.rules) !== null;
  const listsMines = isOver && layout && mines <= MOST_LISTED_MINES;
  return {
    board: { ...specOf(board), safeLeft, flags },
    layout: listsMines ? mineCellsOf(layout).join(' ') : HIDDEN,
    seed: isOver ? dealing.seed : HIDDEN,
    rules: header.rules,
    origin: header.origin.kind,
    logLength: log.length,
    time: clock.time,
  };
}

/** By the machine's id. One that is not listed shows no context, so a new one cannot leak by default. */
const CONTEXTS: Record<string, ((context: never) => object) | undefined> = {
  app: ({ link, isTabVisible, locked }: AppSnapshot['context']) => ({
    showsBoard: link !== null,
    isTabVisible,
    locks: locked.length,
  }),
  game: redactGame,
  saver: ({ unsaved, failures }: SaverSnapshot['context']) => ({
    unsaved: unsaved.length,
    failures,
  }),
  hint: ({ presses }: HintSnapshot['context']) => ({ presses }),
};

const redactContext = ({ machine, context }: AnyMachineSnapshot): object =>
  CONTEXTS[machine.id]?.(context as never) ?? {};

/** What a promise or a callback was given, or gave, is never shown. */
export function redactSnapshot(snapshot: Snapshot<unknown>): object {
  const { status } = snapshot;
  if (!isMachineSnapshot(snapshot)) return { status };
  const children = Object.keys(snapshot.children).map((id) => [id, { xstate$$type: 1, id }]);
  const { value, tags } = snapshot;
  return {
    status,
    value,
    context: redactContext(snapshot),
    children: Object.fromEntries(children),
    tags: [...tags],
    historyValue: {},
  };
}

export interface ContextChange {
  readonly name: string;
  readonly from: number | boolean;
  readonly to: number | boolean;
}

function counters(shown: object): [string, number | boolean][] {
  return Object.entries(shown).flatMap(
    ([name, value]: [string, unknown]): [string, number | boolean][] => {
      if (typeof value === 'number' || typeof value === 'boolean') return [[name, value]];
      return typeof value === 'object' && value ? counters(value) : [];
    },
  );
}

/** Only counters and switches, so that no change can spell out a layout. */
export function changesBetween(
  before: AnyMachineSnapshot,
  after: AnyMachineSnapshot,
): ContextChange[] {
  if (before.context === after.context) return [];
  const was = new Map(counters(redactContext(before)));
  return counters(redactContext(after)).flatMap(([name, to]) => {
    const from = was.get(name);
    return from === undefined || from === to ? [] : { name, from, to };
  });
}

/** Of those that the player sees. A mine going off or a question mark moves no counter. */
export function cellsChanged(before: AnyMachineSnapshot, after: AnyMachineSnapshot): number {
  if (after.machine.id !== 'game') return 0;
  const [was, now] = [before, after].map(({ context }) => (context as Game).board.cells);
  if (was === now) return 0;
  return now.reduce((count, shown, cell) => count + Number(shown !== was[cell]), 0);
}

/** Keeps only the fields known to be harmless, for the same reason. */
export function redactEvent({ type, cell, at }: AnyEventObject): AnyEventObject {
  return { type, ...(cell !== undefined && { cell }), ...(at && { at: Math.round(at) }) };
}
