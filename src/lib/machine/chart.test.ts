import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHART_DOC, withFreshChart } from '../../../scripts/chart-doc.ts';
import { drawn, playGame, startGame } from '../../../tests/support/games.ts';
import { makeRules } from '#lib/core/rules.ts';
import { allStates, chartOf } from './chart.ts';
import { recordOf } from './game-context.ts';
import { gameMachine } from './game.ts';

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];
const board = drawn('..*.');
const begin = (setup) => ({
  type: 'new',
  setup: { origin: { kind: 'random' }, ...setup },
  seed: '',
});

const noGuess = (ruleSet) =>
  begin({ width: 4, height: 4, mines: 1, rules: makeRules(ruleSet, { noGuess: true }) });
const practice = { ...recordOf(playGame(board, [['reveal', 0]])), origin: { kind: 'practice' } };

const WALKS = [
  [
    noGuess('classic'),
    ['reveal', 0],
    ['cancel'],
    ['reveal', 0],
    ['deal.progress'],
    ['deal.failed'],
  ],
  [
    noGuess('tuanzi'),
    ['cancel'],
    { type: 'retry', seed: '' },
    { type: 'dealt', deal: { mineCells: [0] } },
  ],
  [
    { type: 'restore', record: practice },
    ['resume'],
    ['flag', 3],
    ['undo'],
    ['reveal', 2],
    ['undo'],
  ],
  [
    ['hint'],
    ['odds'],
    ['flag', 0],
    ['reveal', 0],
    ['chord', 0],
    ['flag', 0],
    ['reveal', 0],
    ['tick'],
    ['hint'],
    ['odds'],
    ['pause'],
    ['resume'],
    ['flag', 2],
    ['chord', 1],
    ['reveal', 3],
  ],
  [begin({ ...board, rules: makeRules('tuanzi') }), ['reveal', 2]],
  [{ type: 'restore', record: recordOf(playGame(board, [['reveal', 0]])) }],
];

test('the tests reach every state and take every transition', () => {
  const taken = new Set();
  const reached = new Set();
  for (const walk of WALKS) {
    const actor = startGame(board);
    actor.system.inspect(({ type, snapshot, _transitions }) => {
      if (type !== '@xstate.microstep') return;
      for (const transition of _transitions) taken.add(transition);
      for (const node of snapshot._nodes) reached.add(node.path.join('.'));
    });
    for (const step of walk) {
      actor.send({ at: 2000, ...(Array.isArray(step) ? { type: step[0], cell: step[1] } : step) });
    }
    actor.stop();
  }
  const missed = nodesOf(gameMachine.root)
    .flatMap((node) => [...(node.always ?? []), ...[...node.transitions.values()].flat()])
    .filter((transition) => !taken.has(transition))
    .map(({ source, eventType, guard }) => `${source.id} ${eventType} ${guard}`);
  expect(missed).toEqual([]);
  expect(reached).toEqual(new Set(allStates(chartOf(gameMachine)).map(({ path }) => path)));
});

test('the top states are the four public ones', () => {
  expect(Object.keys(gameMachine.states)).toEqual(['idle', 'playing', 'won', 'lost']);
});

test('the diagram in the docs is current (npm run docs:chart redraws it)', () => {
  const doc = readFileSync(CHART_DOC, 'utf8');
  expect(doc).toContain('stateDiagram-v2');
  expect(doc).toBe(withFreshChart(doc));
});
