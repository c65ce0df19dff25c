import { assign, emit, setup } from 'xstate';
import type { Problem } from '#lib/core/problem.ts';
import { PRESETS } from '#lib/core/spec.ts';
import type { Picture } from '#lib/formats/draft.ts';
import type { Frame, PictureReading } from '#lib/vision/types.ts';
import { output, payload, unprovided } from './helpers.ts';

export interface PictureRequest {
  readonly file: Blob;
  /** Without one, the board is searched for. */
  readonly frame?: Frame;
}

export type PictureAnswer =
  | { readonly problem: Problem }
  | { readonly picture: Picture; readonly reading: PictureReading | null };

interface PictureContext {
  readonly request: PictureRequest;
  /** The picture whose grid is being placed, and where the grid began. */
  readonly placing?: { readonly picture: Picture; readonly frame: Frame };
}

type PictureEvent =
  | { type: 'open'; file: Blob }
  | { type: 'mend'; picture: Picture; frame: Frame }
  | { type: 'place'; frame: Frame }
  | { type: 'cancel' | 'retry' };

type PictureNews =
  | { type: 'read'; picture: Picture; reading: PictureReading }
  | { type: 'kept' }
  | { type: 'refused'; problem: Problem };

const NO_REQUEST: PictureRequest = { file: new Blob() };

/** A square in the middle, with its corners in easy reach. */
function firstFrame({ width, height }: Picture): Frame {
  const side = Math.round(Math.min(width, height) * 0.7);
  const [left, top] = [(width - side) >> 1, (height - side) >> 1];
  const { width: columns, height: rows } = PRESETS.beginner;
  return { width: columns, height: rows, left, top, right: left + side, bottom: top + side };
}

const FRAME_PARTS = ['width', 'height', 'left', 'top', 'right', 'bottom'] as const;

/** A corner that was only touched may have been rounded to a whole pixel. */
const sameFrame = (a: Frame, b: Frame): boolean =>
  FRAME_PARTS.every((part) => Math.abs(a[part] - b[part]) <= 0.5);

/** From a picture to its reading. A new picture cancels whatever the last one was at. */
export const pictureMachine = setup({
  types: {
    context: {} as PictureContext,
    events: {} as PictureEvent,
    emitted: {} as PictureNews,
  },
  actors: { readPicture: unprovided<PictureAnswer, PictureRequest>('readPicture') },
  guards: {
    hasNoBoard: (_, answer: PictureAnswer) => 'picture' in answer && !answer.reading,
    isUnmoved: ({ context: { placing } }, { frame }: { frame: Frame }) =>
      placing !== undefined && sameFrame(placing.frame, frame),
  },
  actions: {
    keepFile: assign((_, { file }: { file: Blob }) => ({ request: { file } })),
    keepFrame: assign(({ context: { placing } }, { frame }: { frame: Frame }) => ({
      request: placing ? { file: placing.picture.file, frame } : NO_REQUEST,
    })),
    startFrom: assign((_, { picture, frame }: { picture: Picture; frame: Frame }) => ({
      placing: { picture, frame },
    })),
    startAfresh: assign((_, answer: PictureAnswer) => ({
      placing:
        'picture' in answer
          ? { picture: answer.picture, frame: firstFrame(answer.picture) }
          : undefined,
    })),
    forget: assign({ request: NO_REQUEST, placing: undefined }),
    tellKept: emit({ type: 'kept' }),
    tell: emit((_, answer: PictureAnswer): PictureNews => {
      if ('problem' in answer) return { type: 'refused', problem: answer.problem };
      const { picture, reading } = answer;
      return reading
        ? { type: 'read', picture, reading }
        : { type: 'refused', problem: { code: 'noBoardInPicture' } };
    }),
  },
}).createMachine({
  id: 'picture',
  context: { request: NO_REQUEST },
  initial: 'idle',
  on: {
    open: { target: '.reading', actions: { type: 'keepFile', params: payload } },
    cancel: '.idle',
  },
  states: {
    idle: {
      entry: 'forget',
      on: { mend: { target: 'framing.mending', actions: { type: 'startFrom', params: payload } } },
    },
    reading: {
      invoke: {
        src: 'readPicture',
        input: ({ context }) => context.request,
        onDone: [
          {
            guard: { type: 'hasNoBoard', params: output },
            target: 'framing.notFound',
            actions: { type: 'startAfresh', params: output },
          },
          { target: 'idle', actions: { type: 'tell', params: output } },
        ],
        onError: 'failed',
      },
    },
    framing: {
      initial: 'notFound',
      on: { place: { target: 'reading', actions: { type: 'keepFrame', params: payload } } },
      states: {
        notFound: {},
        mending: {
          // To read the same frame again would only lose the player's corrections.
          on: {
            place: {
              guard: { type: 'isUnmoved', params: payload },
              target: '#picture.idle',
              actions: 'tellKept',
            },
          },
        },
      },
    },
    failed: { on: { retry: 'reading' } },
  },
});
