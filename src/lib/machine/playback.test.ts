import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { anyGame, drawn, playGame } from '../../../tests/support/games.ts';
import { replay } from '#lib/record/replay.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { recordOf } from './game-context.ts';
import { playbackMachine } from './playback.ts';

const record = recordOf(
  playGame(drawn('..*.'), [
    ['flag', 2],
    ['reveal', 0],
    ['chord', 0],
    ['reveal', 3],
  ]),
);

test('it plays from the start at the chosen speed, and stops at the end', () => {
  vi.useFakeTimers();
  const player = createActor(playbackMachine, { input: { record } }).start();
  player.send({ type: 'speed', speed: 2 });
  player.send({ type: 'toggle' });
  vi.advanceTimersByTime(160);
  expect(player.getSnapshot()).toMatchObject({
    value: 'playing',
    context: { time: 320, count: 3 },
  });
  vi.advanceTimersByTime(160);
  expect(player.getSnapshot()).toMatchObject({ value: 'paused', context: { time: 500, count: 4 } });
  vi.useRealTimers();
});

test('it steps through moves that share a time', () => {
  const player = createActor(playbackMachine, { input: { record } }).start();
  const counts = [-1, -1, -1, -1, -1, 1, 1].map((by) => {
    player.send({ type: 'step', by });
    return player.getSnapshot().context.count;
  });
  expect(counts).toEqual([3, 2, 1, 0, 0, 1, 2]);
});

test('seeking in any order shows what replaying from the start would', () => {
  fc.assert(
    fc.property(anyGame, fc.array(fc.nat()), ({ setup, moves }, picks) => {
      const played = recordOf(playGame(setup, moves));
      const timeline = new Timeline(played);
      for (const count of picks.map((pick) => pick % (played.log.length + 1))) {
        expect(timeline.boardAfter(count)).toEqual(
          replay({ ...played, log: played.log.slice(0, count) }).board,
        );
      }
    }),
  );
});
