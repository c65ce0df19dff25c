import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { drawn, startGame } from '../../../tests/support/games.ts';
import { raceMachine } from './race.ts';

test.each([
  [90_000, 'won'],
  [100, 'lost'],
])('it starts, pauses and ends with the game: a ghost of %i ms is %s', (time, end) => {
  const game = startGame(drawn('.*.*.'));
  const race = createActor(raceMachine, { input: { game, ghost: { won: true, time } } }).start();
  const events = [
    { type: 'flag', cell: 1 },
    { type: 'reveal', cell: 0 },
    { type: 'pause' },
    { type: 'resume' },
    { type: 'reveal', cell: 2 },
    { type: 'reveal', cell: 4 },
  ];
  const states = events.map((event, index) => {
    game.send({ ...event, at: 2000 + index * 500 });
    return race.getSnapshot().value;
  });
  expect(states).toEqual(['waiting', 'running', 'paused', 'running', 'running', end]);
  expect(race.getSnapshot().context).toMatchObject({ time: 1500, progress: 1 });
  for (const actor of [race, game]) actor.stop();
});
