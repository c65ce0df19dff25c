import { assign, fromCallback, setup, type ActorRefFrom, type EventObject } from 'xstate';
import { clamp } from '#lib/core/grid.ts';
import { isMove, type GameRecord } from '#lib/record/record.ts';
import { payload } from './helpers.ts';

interface Playback {
  readonly record: GameRecord;
  /** How many entries of the log have been played. Several can share one time. */
  readonly count: number;
  readonly time: number;
  readonly speed: number;
}

export type PlaybackEvent =
  | { type: 'toggle' }
  | { type: 'frame'; passed: number }
  | { type: 'seek'; time: number }
  | { type: 'jump'; count: number }
  | { type: 'step'; by: 1 | -1 }
  | { type: 'speed'; speed: number };

const FRAME_MS = 16;

const clock = fromCallback<EventObject>(({ sendBack }) => {
  let last = performance.now();
  const interval = setInterval(() => {
    const now = performance.now();
    sendBack({ type: 'frame', passed: now - last });
    last = now;
  }, FRAME_MS);
  return () => clearInterval(interval);
});

function atTime({ log, time: end }: GameRecord, wanted: number): Partial<Playback> {
  const time = clamp(wanted, 0, end);
  return { time, count: log.findLastIndex((entry) => entry.time <= time) + 1 };
}

function atCount({ log }: GameRecord, wanted: number): Partial<Playback> {
  const count = clamp(wanted, 0, log.length);
  return { count, time: log[count - 1]?.time ?? 0 };
}

/** Steps over pauses and hints, which show nothing. */
function stepped({ record: { log }, count }: Playback, by: 1 | -1): number {
  const shows = (entry: (typeof log)[number]): boolean => isMove(entry) || entry.type === 'undo';
  if (by === 1) return log.findIndex((entry, i) => i >= count && shows(entry)) + 1 || log.length;
  return Math.max(
    0,
    log.findLastIndex((entry, i) => i < count && shows(entry)),
  );
}

/** Where a replay stands. The board at that point comes from a `Timeline`. */
export const playbackMachine = setup({
  types: {
    context: {} as Playback,
    input: {} as { record: GameRecord },
    events: {} as PlaybackEvent,
  },
  actors: { clock },
  guards: {
    isAtEnd: ({ context: { record, count, time } }) =>
      count === record.log.length && time >= record.time,
  },
  actions: {
    rewind: assign({ count: 0, time: 0 }),
    advance: assign(({ context }, { passed }: { passed: number }) =>
      atTime(context.record, context.time + passed * context.speed),
    ),
    seek: assign(({ context }, { time }: { time: number }) => atTime(context.record, time)),
    jump: assign(({ context }, { count }: { count: number }) => atCount(context.record, count)),
    step: assign(({ context }, { by }: { by: 1 | -1 }) =>
      atCount(context.record, stepped(context, by)),
    ),
    setSpeed: assign((_, { speed }: { speed: number }) => ({ speed })),
  },
}).createMachine({
  id: 'playback',
  context: ({ input: { record } }) => ({
    record,
    count: record.log.length,
    time: record.time,
    speed: 1,
  }),
  initial: 'paused',
  on: {
    seek: { actions: { type: 'seek', params: payload } },
    jump: { target: '.paused', actions: { type: 'jump', params: payload } },
    step: { target: '.paused', actions: { type: 'step', params: payload } },
    speed: { actions: { type: 'setSpeed', params: payload } },
  },
  states: {
    paused: {
      on: {
        toggle: [{ guard: 'isAtEnd', target: 'playing', actions: 'rewind' }, { target: 'playing' }],
      },
    },
    playing: {
      invoke: { src: 'clock' },
      always: { guard: 'isAtEnd', target: 'paused' },
      on: { frame: { actions: { type: 'advance', params: payload } }, toggle: 'paused' },
    },
  },
});

export type PlaybackActor = ActorRefFrom<typeof playbackMachine>;
