import { assign, emit, setup, type SnapshotFrom } from 'xstate';
import type { MoveType } from '#lib/core/board.ts';
import { canMark, isNumber, isOpen } from '#lib/core/cell.ts';
import { NO_CELL } from '#lib/core/grid.ts';
import type { MoveEvent } from './game-events.ts';

export type ButtonChange =
  `${'left' | 'right' | 'middle'}.${'down' | 'up'}` | 'shiftLeft.down' | 'both.down';

/** `shown` is what the cell under the pointer shows, and undefined off the board. */
export interface MouseInput {
  readonly type: ButtonChange | 'cancel' | 'grab';
  readonly cell: number;
  readonly shown: number | undefined;
  readonly at: number;
}

/** The desktop programs have none of these, so their replays turn them off. */
export interface MouseOptions {
  readonly leftChords: boolean;
  readonly rightChords: boolean;
  /** The middle button and whatever is held with it make one chord between them. */
  readonly middleJoins?: boolean;
}

interface MouseContext extends MouseOptions {
  /** Where a right press marked nothing. */
  readonly rightCell: number;
  /** Without `middleJoins` it chords alone, whatever the other two do. */
  readonly holdsMiddle: boolean;
}

const shows = ({ shown }: MouseInput, test: (shown: number) => boolean): boolean =>
  shown !== undefined && test(shown);

const moveAt = (type: MoveType, cell: number, at: number): Emitted => ({
  type: 'move',
  move: { type, cell, at },
});

type Emitted = { type: 'move'; move: MoveEvent };

const rightPress = [
  { guard: 'isOnCovered', target: 'rightSpent', actions: 'flag' },
  { target: 'right', actions: 'rememberCell' },
] as const;

const endMiddle = { target: 'spent', actions: 'chord' } as const;

/**
 * Turns button changes into moves. Flags go down on the press; reveals and chords happen on the
 * release, where it lands. A `Spent` button is still held, but releasing it does nothing.
 * Unpaired presses and releases occur in real replays, so every state takes them.
 */
export const mouseMachine = setup({
  types: {
    context: {} as MouseContext,
    input: {} as MouseOptions,
    events: {} as MouseInput,
    emitted: {} as Emitted,
  },
  guards: {
    middleJoins: ({ context }) => context.middleJoins === true,
    isOnCovered: ({ event }) => shows(event, canMark),
    leftChordsHere: ({ context, event }) => context.leftChords && shows(event, isOpen),
    rightChordsHere: ({ context, event }) =>
      context.rightChords && event.cell === context.rightCell && shows(event, isNumber),
  },
  actions: {
    reveal: emit(({ event }) => moveAt('reveal', event.cell, event.at)),
    flag: emit(({ event }) => moveAt('flag', event.cell, event.at)),
    chord: emit(({ event }) => moveAt('chord', event.cell, event.at)),
    countWastedRight: emit(({ context, event }) => moveAt('flag', context.rightCell, event.at)),
    rememberCell: assign({ rightCell: ({ event }) => event.cell }),
    followMiddle: assign({ holdsMiddle: ({ event }) => event.type === 'middle.down' }),
  },
}).createMachine({
  id: 'mouse',
  context: ({ input }) => ({ ...input, rightCell: NO_CELL, holdsMiddle: false }),
  initial: 'up',
  on: {
    'both.down': '.both',
    'middle.down': [{ guard: 'middleJoins', target: '.middle' }, { actions: 'followMiddle' }],
    'middle.up': { actions: ['followMiddle', 'chord'] },
    grab: '.dragging',
    cancel: { target: '.up', actions: 'followMiddle' },
  },
  states: {
    up: {
      on: { 'left.down': 'left', 'shiftLeft.down': 'shiftLeft', 'right.down': rightPress },
    },
    left: {
      on: {
        'left.up': [
          { guard: 'leftChordsHere', target: 'up', actions: 'chord' },
          { target: 'up', actions: 'reveal' },
        ],
        'shiftLeft.down': 'shiftLeft',
        'right.down': 'both',
        'right.up': { target: 'leftSpent', actions: 'chord' },
      },
    },
    shiftLeft: {
      on: {
        'left.up': { target: 'up', actions: 'chord' },
        'right.down': 'both',
        'right.up': { target: 'leftSpent', actions: 'chord' },
      },
    },
    leftSpent: {
      on: {
        'left.up': 'up',
        'left.down': 'left',
        'shiftLeft.down': 'shiftLeft',
        'right.down': 'both',
        'right.up': { actions: 'chord' },
      },
    },
    right: {
      on: {
        'right.up': [
          { guard: 'rightChordsHere', target: 'up', actions: 'chord' },
          { target: 'up', actions: 'countWastedRight' },
        ],
        'right.down': { guard: 'isOnCovered', actions: 'flag' },
        'left.down': 'both',
        'shiftLeft.down': 'both',
        'left.up': { target: 'rightSpent', actions: 'chord' },
      },
    },
    rightSpent: {
      on: {
        'right.up': 'up',
        'right.down': rightPress,
        'left.down': 'both',
        'shiftLeft.down': 'both',
        'left.up': { actions: 'chord' },
      },
    },
    middle: {
      on: { 'left.up': endMiddle, 'right.up': endMiddle, 'middle.up': endMiddle },
    },
    spent: {
      description: 'The gesture has made its move. `cancel` comes once every button is up.',
      on: { '*': {}, cancel: 'up' },
    },
    dragging: {
      description: 'The mouse is moving the board, until `cancel`.',
      on: { '*': {}, cancel: { target: 'up', actions: 'followMiddle' } },
    },
    both: {
      on: {
        'left.up': { target: 'rightSpent', actions: 'chord' },
        'right.up': { target: 'leftSpent', actions: 'chord' },
      },
    },
  },
});

/** How much looks pushed in while the pointer is over `cell`: what a release there would act on. */
export function pressedShape(
  { value, context }: SnapshotFrom<typeof mouseMachine>,
  cell: number,
  shown: number | undefined,
): 'cell' | 'block' | null {
  if (shown === undefined) return null;
  if (context.holdsMiddle || value === 'middle' || value === 'both' || value === 'shiftLeft')
    return 'block';
  if (value === 'left') return context.leftChords && isNumber(shown) ? 'block' : 'cell';
  const chordsRight = context.rightChords && cell === context.rightCell && isNumber(shown);
  return value === 'right' && chordsRight ? 'block' : null;
}
