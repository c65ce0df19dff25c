import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { freshDocs } from '../../../scripts/chart-doc.ts';
import { drawn, playGame, startGame } from '../../../tests/support/games.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { gameMachine } from '#lib/machine/game.ts';
import { allStates, chartOf, valuePath } from './chart.ts';

const board = drawn('..*.');
const begin = (setup) => ({
  type: 'new',
  setup: { origin: { kind: 'random' }, ...setup },
  seed: '',
});
const noGuess = (ruleSet) =>
  begin({ width: 4, height: 4, mines: 1, rules: makeRules(ruleSet, { noGuess: true }) });
const restore = (moves, kind = 'layout') => ({
  type: 'restore',
  record: { ...recordOf(playGame(board, moves)), origin: { kind } },
});
const dealt = { type: 'dealt', deal: { mineCells: [0] } };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each step is an event, the state that it leads to, and the length of the log then. */
const WALKS = {
  'a no-guess deal after the first click': [
    [noGuess('classic'), 'idle.ready', 0],
    ['reveal 15', 'idle.dealing', 0],
    ['cancel', 'idle.cancelled', 0],
    ['retry', 'idle.dealing', 0],
    ['deal.progress', 'idle.dealing', 0],
    ['deal.failed', 'idle.failed', 0],
    ['retry', 'idle.dealing', 0],
    ['deal.error', 'idle.error', 0],
    ['retry', 'idle.dealing', 0],
    [dealt, 'won', 1],
  ],
  'a no-guess deal before the first click': [
    [noGuess('tuanzi'), 'idle.dealing', 0],
    ['cancel', 'idle.cancelled', 0],
    ['retry', 'idle.dealing', 0],
    [dealt, 'playing.running', 0],
  ],
  'practice, with undo': [
    [restore([['reveal', 0]], 'practice'), 'playing.paused', 1],
    ['resume', 'playing.running', 1],
    ['flag 3', 'playing.running', 2],
    ['undo', 'playing.running', 3],
    ['reveal 2', 'lost', 4],
    ['undo', 'playing.running', 5],
  ],
  'a whole game': [
    ['hint', 'idle.ready', 1],
    ['odds', 'idle.ready', 2],
    ['flag 0', 'idle.ready', 3],
    ['reveal 0', 'idle.ready', 4],
    ['chord 0', 'idle.ready', 5],
    ['flag 0', 'idle.ready', 6],
    ['reveal 0', 'playing.running', 7],
    ['tick', 'playing.running', 7],
    ['undo', 'playing.running', 7],
    ['hint', 'playing.running', 8],
    ['odds', 'playing.running', 9],
    ['pause', 'playing.paused', 10],
    ['reveal 3', 'playing.paused', 10],
    ['resume', 'playing.running', 10],
    ['flag 2', 'playing.running', 11],
    ['chord 1', 'playing.running', 12],
    ['reveal 3', 'won', 13],
    ['reveal 2', 'won', 13],
  ],
  'Tuanzi rules': [
    [begin({ ...board, rules: makeRules('tuanzi') }), 'playing.running', 0],
    ['reveal 2', 'lost', 1],
    ['undo', 'lost', 1],
  ],
  'a guess that waits for its ruling': [
    [
      begin({ width: 9, height: 9, mines: 9, rules: makeRules('tuanzi', { guesses: 'strict' }) }),
      'playing.running',
      0,
    ],
    ['reveal 0', 'playing.judging', 0],
    ...['reveal 1', 'flag 2', 'chord 3', 'hint', 'odds', 'pause', 'tick'].map((step) => [
      step,
      'playing.judging',
      0,
    ]),
  ],
  'a restored game with only a flag': [[restore([['flag', 0]]), 'idle.ready', 1]],
};

function eventOf(step) {
  if (typeof step !== 'string') return { at: 2000, ...step };
  const [type, cell] = step.split(' ');
  return { type, cell: Number(cell), seed: '', share: 0, at: 2000 };
}

test.each(Object.entries(WALKS))('%s', (_, walk) => {
  const actor = startGame(board);
  const outcomes = walk.map(([step]) => {
    actor.send(eventOf(step));
    const { value, context } = actor.getSnapshot();
    return [step, valuePath(value), context.log.length];
  });
  expect(outcomes).toEqual(walk);
});

test('the walks send every event that a state takes, from that state', () => {
  const sent = Object.values(WALKS).flatMap((walk) =>
    walk.map(([step], index) => [`${walk[index - 1]?.[1] ?? 'idle.ready'}.`, eventOf(step).type]),
  );
  const missed = allStates(chartOf(gameMachine)).flatMap(({ path, transitions }) =>
    transitions
      .filter(
        ({ event }) =>
          event &&
          // The referee's answers are tested in `ruling.test.ts`.
          !/^(done|error)/.test(event) &&
          !sent.some(([from, type]) => type === event && from.startsWith(path && `${path}.`)),
      )
      .map(({ event }) => `${path} ${event}`),
  );
  expect(missed).toEqual([]);
});

test('the game says what happened', () => {
  const actor = startGame(board);
  const news = [];
  actor.on('*', (emitted) => news.push(emitted));
  for (const step of ['reveal 0', 'tick', 'hint', 'pause', 'flag 2', 'resume'])
    actor.send(eventOf(step));
  expect(news.map(({ type }) => type).join(' ')).toBe(
    'moved running ticked helped paused resumed running',
  );
  expect(news[0]).toMatchObject({ move: { type: 'reveal', cell: 0 }, before: { safeLeft: 3 } });
});

test('the top states are the four public ones', () => {
  expect(Object.keys(gameMachine.states)).toEqual(['idle', 'playing', 'won', 'lost']);
});

test('the diagrams in the docs are current (npm run docs:chart redraws them)', async () => {
  const docs = await freshDocs();
  expect(docs['README.md']).toContain('playing --> won : [hasWon]');
  for (const [file, text] of Object.entries(docs)) expect(readFileSync(file, 'utf8')).toBe(text);
});
