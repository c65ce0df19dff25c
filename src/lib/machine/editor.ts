import { and, assign, not, setup, stateIn, type SnapshotFrom } from 'xstate';
import { COVERED } from '#lib/core/cell.ts';
import type { Size } from '#lib/core/grid.ts';
import type { Side } from '#lib/core/sides.ts';
import { PRESETS } from '#lib/core/spec.ts';
import {
  blankDraft,
  drawn,
  isBlank,
  lookalikes,
  resized,
  withSideTurned,
  withTotal,
  type Draft,
} from '#lib/formats/draft.ts';
import {
  advanced,
  cellsToCheck,
  opened,
  stepped,
  type EditorContext,
  type EditorEvent,
  type Offer,
} from './editor-context.ts';
import { payload } from './helpers.ts';

/** What the player says of one cell may hold for those that look like it too. */
function offerAfter(before: Draft, draft: Draft, cell: number): Offer | undefined {
  const { cells } = draft.position;
  const shown = cells[cell];
  const isCorrection = draft.position !== before.position;
  if (!isCorrection && !before.doubtful.includes(cell)) return undefined;
  const alike = lookalikes(draft, cell).filter((other) =>
    cells[other] === shown ? draft.doubtful.includes(other) : isCorrection,
  );
  return alike.length > 0 ? { cells: alike, shown } : undefined;
}

const corrected = (
  context: EditorContext,
  draft: Draft,
  cells: readonly number[],
): EditorContext => ({
  ...advanced(context, draft),
  offer: cells.length === 1 ? offerAfter(context.draft, draft, cells[0]) : undefined,
});

/**
 * The position under analysis, with its history. `attention` is what the board keeps in sight: the
 * advice, the cell to check, or nothing, so that it lies still while it is drawn on. `desk` is
 * what the page shows: the ways to bring a position, the position, or the tools as well.
 */
export const editorMachine = setup({
  types: { context: {} as EditorContext, events: {} as EditorEvent },
  guards: {
    hasPast: ({ context }) => context.past.length > 0,
    hasFuture: ({ context }) => context.future.length > 0,
    hasContent: ({ context: { draft } }) =>
      !isBlank(draft.position) || draft.screenshot !== undefined,
    hasOffer: ({ context }) => context.offer !== undefined,
    hasCellsToCheck: ({ context }) => cellsToCheck(context).length > 0,
    isBrush: (_, { tool }: { tool: number | undefined }) => tool !== undefined,
    isRead: (_, { draft }: { draft: Draft }) => draft.screenshot !== undefined,
  },
  actions: {
    restore: assign((_, { draft }: { draft: Draft }) => ({ draft })),
    open: assign(({ context }, { draft }: { draft: Draft }) => opened(context, draft)),
    write: assign(({ context }, { cell, shown }: { cell: number; shown: number }) =>
      corrected(context, drawn(context.draft, [cell], shown), [cell]),
    ),
    extendStroke: assign(
      (
        { context: { draft, stroke, tool = COVERED } },
        { cells }: { cells: readonly number[] },
      ) => ({
        stroke: {
          draft: drawn(stroke?.draft ?? draft, cells, tool),
          cells: [...new Set([...(stroke?.cells ?? []), ...cells])],
        },
      }),
    ),
    keepStroke: assign(({ context }) =>
      context.stroke ? corrected(context, context.stroke.draft, context.stroke.cells) : context,
    ),
    takeTool: assign((_, { tool }: { tool: number | undefined }) => ({ tool })),
    dropTool: assign({ tool: undefined }),
    dropStroke: assign({ stroke: undefined }),
    step: assign(({ context }, by: -1 | 1) => stepped(context, by)),
    clear: assign(({ context }) => advanced(context, blankDraft(context.draft.position))),
    resize: assign(({ context }, { size, mines }: { size: Size; mines: number | null }) =>
      advanced(context, withTotal(resized(context.draft, size), mines)),
    ),
    setTotal: assign(({ context }, { mines }: { mines: number | null }) =>
      advanced(context, withTotal(context.draft, mines)),
    ),
    turnSide: assign(({ context }, { side }: { side: Side }) =>
      advanced(context, withSideTurned(context.draft, side)),
    ),
    keepFrame: assign(({ context }) =>
      advanced(context, { ...context.draft, isFrameDoubtful: false }),
    ),
    suspect: assign((_, { cells }: { cells: readonly number[] }) => ({ suspects: cells })),
    pick: assign((_, { cell }: { cell: number }) => ({ picked: cell })),
    unpick: assign({ picked: undefined }),
    acceptOffer: assign(({ context, context: { draft, offer } }) =>
      offer ? advanced(context, drawn(draft, offer.cells, offer.shown)) : context,
    ),
    dropOffer: assign({ offer: undefined }),
  },
}).createMachine({
  id: 'editor',
  context: { draft: blankDraft(PRESETS.beginner), past: [], future: [], suspects: [] },
  type: 'parallel',
  states: {
    hand: {
      initial: 'resting',
      on: { open: { target: '.resting', actions: { type: 'open', params: payload } } },
      states: {
        resting: {
          on: {
            restore: { actions: { type: 'restore', params: payload } },
            write: { actions: { type: 'write', params: payload } },
            paint: { target: 'painting', actions: { type: 'extendStroke', params: payload } },
            undo: { guard: 'hasPast', actions: { type: 'step', params: -1 } },
            redo: { guard: 'hasFuture', actions: { type: 'step', params: 1 } },
            clear: { guard: 'hasContent', actions: 'clear' },
            resize: { actions: { type: 'resize', params: payload } },
            total: { actions: { type: 'setTotal', params: payload } },
            turn: { actions: { type: 'turnSide', params: payload } },
            keepFrame: { actions: 'keepFrame' },
            contradict: { actions: { type: 'suspect', params: payload } },
          },
        },
        painting: {
          tags: 'painting',
          on: {
            paint: { actions: { type: 'extendStroke', params: payload } },
            lift: { target: 'resting', actions: 'keepStroke' },
            drop: { target: 'resting', actions: 'dropStroke' },
          },
        },
      },
    },
    attention: {
      initial: 'advising',
      on: {
        open: [
          { guard: { type: 'isRead', params: payload }, target: '.checking', actions: 'dropTool' },
          { target: '.advising', actions: 'dropTool' },
        ],
        advise: '.advising',
        finish: { target: '.advising', actions: 'dropTool' },
        leave: { target: '.advising', actions: 'dropTool' },
        check: { guard: 'hasCellsToCheck', target: '.checking', actions: 'dropTool' },
        choose: [
          {
            guard: { type: 'isBrush', params: payload },
            target: '.editing',
            actions: { type: 'takeTool', params: payload },
          },
          { target: '.advising', actions: 'dropTool' },
        ],
        paint: '.editing',
        write: {
          guard: not(and([stateIn({ attention: 'checking' }), 'hasCellsToCheck'])),
          target: '.editing',
        },
      },
      states: {
        advising: {},
        checking: {
          exit: 'unpick',
          on: { pick: { actions: { type: 'pick', params: payload } } },
        },
        editing: { tags: 'still', on: { total: 'advising', accept: 'advising' } },
      },
    },
    desk: {
      initial: 'inviting',
      on: { open: '.viewing', edit: '.drawing', leave: '.inviting' },
      states: {
        inviting: { on: { resume: { guard: 'hasContent', target: 'viewing' } } },
        viewing: {
          on: {
            choose: { guard: { type: 'isBrush', params: payload }, target: 'drawing' },
            write: { guard: not(stateIn({ attention: 'checking' })), target: 'drawing' },
          },
        },
        drawing: { on: { finish: 'viewing' } },
      },
    },
    lookalikes: {
      initial: 'none',
      states: {
        none: { always: { guard: 'hasOffer', target: 'offered' } },
        offered: {
          always: { guard: not('hasOffer'), target: 'none' },
          on: { accept: { actions: 'acceptOffer' }, decline: { actions: 'dropOffer' } },
        },
      },
    },
  },
});

export type EditorSnapshot = SnapshotFrom<typeof editorMachine>;

/** The cell that the player is being asked about, if any. */
export function cellInQuestion(snapshot: EditorSnapshot): number | undefined {
  const isAsking = snapshot.matches({ attention: 'checking', lookalikes: 'none' });
  // The size is settled first, as every cell rests on it.
  if (!isAsking || snapshot.context.draft.isFrameDoubtful) return undefined;
  return snapshot.context.picked ?? cellsToCheck(snapshot.context).at(0);
}
