import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts, anyPosition, coveredCells } from '../../../tests/support/brute-force.ts';
import { fairMachine, make, refereedBy, ruled } from '../../../tests/support/fair.ts';
import { drawn, startGame } from '../../../tests/support/games.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from './game-context.ts';
import { needsRuling } from './ruling.ts';

const rules = makeRules('classic', { guesses: 'forgiven' });
const setup = { width: 9, height: 9, mines: 20, rules };

test('input that comes during a ruling makes the same game as input that waits for it', async () => {
  const anyInput = fc.record({
    type: fc.constantFrom('reveal', 'reveal', 'flag', 'chord', 'hint', 'odds'),
    cell: fc.nat(80),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(anyInput, { maxLength: 25, size: 'max' }),
      async (seed, inputs) => {
        const events = [...inputs, { type: 'pause' }].map((input, i) => ({
          ...input,
          at: 2000 + i * 7,
        }));
        const [quick, slow] = [0, 1].map(() =>
          startGame({ ...setup, origin: { kind: 'seed', seed: String(seed) } }, fairMachine),
        );
        for (const event of events) quick.send(event);
        for (const event of events) {
          slow.send(event);
          await ruled(slow);
        }
        while (quick.getSnapshot().hasTag('judging')) await ruled(quick);
        expect(quick.getSnapshot().value).toEqual(slow.getSnapshot().value);
        expect(quick.getSnapshot().context).toEqual(slow.getSnapshot().context);
        for (const actor of [quick, slow]) actor.stop();
      },
    ),
  );
});

test('a slow ruling leaves the move and the final time at the click', async () => {
  const actor = startGame({ ...setup, width: 3, height: 1, mines: 1 }, fairMachine);
  actor.send({ type: 'reveal', cell: 1, at: 2000 });
  actor.send({ type: 'reveal', cell: 0, at: 2400 });
  actor.send({ type: 'tick', at: 5000 });
  expect(actor.getSnapshot().context.clock.time).toBe(3000);
  const { value, context } = await ruled(actor);
  expect([value, context.clock.time, context.log.at(-1).time]).toEqual(['won', 400, 400]);
});

test('where the referee fails, the click is played as it lies and noted', async () => {
  const actor = startGame(
    setup,
    refereedBy(() => Promise.reject(new Error('No worker.'))),
  );
  const { board } = await make(actor, 'reveal', 40);
  const game = await make(
    actor,
    'reveal',
    board.layout.findLastIndex((under) => under > 8),
  );
  expect(game.log.map(({ type }) => type)).toEqual(['reveal', 'unjudged', 'reveal']);
  expect([actor.getSnapshot().value, game.board.layout]).toEqual(['lost', board.layout]);
});

test('a new game drops the ruling and the input that waited', async () => {
  const actor = startGame({ ...setup, mines: 60 }, fairMachine);
  for (const cell of [40, 0, 1]) actor.send({ type: 'reveal', cell, at: 2000 });
  expect(actor.getSnapshot().context.waiting).toHaveLength(2);
  actor.send({
    type: 'new',
    setup: { ...setup, origin: { kind: 'random' } },
    id: 'next',
    seed: '',
  });
  await new Promise((resolve) => setTimeout(resolve));
  expect(actor.getSnapshot()).toMatchObject({
    value: { idle: 'ready' },
    context: { log: [], waiting: [] },
  });
});

test('a given layout is never altered', async () => {
  const actor = startGame({ ...drawn('*..'), rules, origin: { kind: 'retry' } }, fairMachine);
  await make(actor, 'reveal', 1);
  expect(recordOf(await make(actor, 'reveal', 0)).log).toHaveLength(2);
  expect(actor.getSnapshot().value).toBe('lost');
});

test('only a move that brute force finds safe goes past the referee', () => {
  let passed = 0;
  fc.assert(
    fc.property(anyPosition, (board) => {
      const game = { header: { rules, origin: { kind: 'random' } }, board };
      const unasked = coveredCells(board).filter(
        (cell) => !needsRuling(game, { type: 'reveal', cell }),
      );
      passed += unasked.length;
      expect(allLayouts(board).some((mines) => unasked.some((cell) => mines.has(cell)))).toBe(
        false,
      );
    }),
    { numRuns: 500 },
  );
  expect(passed).toBeGreaterThan(100);
});
