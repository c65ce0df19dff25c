import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { gameMachine } from './game.ts';
import { saverMachine, unsavedTraining } from './saver.ts';

let game, saver, clock, storage, errors, journal;

beforeEach(() => {
  [clock, storage, errors, journal] = [new SimulatedClock(), byHand(), [], []];
  game = createActor(gameMachine).start();
  const logic = saverMachine.provide({
    actors: { write: storage.logic },
    actions: { writeJournal: (_, { records, training }) => journal.push(...records, ...training) },
  });
  saver = createActor(logic, { input: { game }, clock }).start();
  saver.on('failed', ({ error }) => errors.push(error));
  onTestFinished(() => void game.stop());
});

function begin(id) {
  const setup = { ...PRESETS.expert, rules: makeRules('classic'), origin: { kind: 'random' } };
  game.send({ type: 'new', setup, id, date: 0, seed: id, at: 0 });
}

const flag = (cell) => game.send({ type: 'flag', cell, at: 0 });
const state = () => saver.getSnapshot().value;
const written = () =>
  storage.calls.map(({ input: { record, as } }) => [record.id, record.log.length, as]);

async function letStorageCatchUp() {
  while (state() === 'writing') await storage.resolve();
}

test('a game is written a quarter of a second after its first move, and not before it', async () => {
  begin('a');
  clock.increment(5000);
  expect(state()).toBe('clean');
  flag(0);
  clock.increment(249);
  flag(1);
  expect([state(), written()]).toEqual(['waiting', []]);
  clock.increment(1);
  await storage.resolve();
  expect([state(), written()]).toEqual(['clean', [['a', 2, 'current']]]);
});

test('slow storage gets one write at a time, and then the latest state', async () => {
  begin('a');
  for (let cell = 0; cell < 10; cell++) {
    flag(cell);
    saver.send({ type: 'flush' });
  }
  expect(written()).toEqual([['a', 1, 'current']]);
  await letStorageCatchUp();
  expect(written().slice(1)).toEqual([['a', 10, 'current']]);
});

test('games that outrun the storage are each written once more, as left', async () => {
  for (let index = 0; index < 20; index++) {
    begin(`${index}`);
    flag(0);
    saver.send({ type: 'flush' });
  }
  begin('last');
  await letStorageCatchUp();
  expect(written()).toEqual([
    ['0', 1, 'current'],
    ...Array.from({ length: 20 }, (_, index) => [`${index}`, 1, 'left']),
  ]);
});

test('a write that fails is reported, and tried again with no further event, ever more slowly', async () => {
  begin('a');
  flag(0);
  clock.increment(250);
  for (const [tries, wait] of [1000, 2000, 4000, 8000, 16_000, 30_000, 30_000].entries()) {
    await storage.reject('full');
    clock.increment(wait - 1);
    expect([state(), storage.calls.length]).toEqual([{ failed: 'journalled' }, tries + 1]);
    clock.increment(1);
  }
  await storage.resolve();
  expect([state(), written().at(-1), errors.length]).toEqual(['clean', ['a', 1, 'current'], 7]);
});

test('a game that was left while storage failed is kept, and holds up no other', async () => {
  begin('a');
  flag(0);
  begin('b');
  flag(0);
  clock.increment(250);
  await storage.reject('too large');
  saver.send({ type: 'flush' });
  await letStorageCatchUp();
  expect(written()).toEqual([
    ['a', 1, 'left'],
    ['b', 1, 'current'],
    ['a', 1, 'left'],
  ]);
});

test('every second on the clock is saved', async () => {
  begin('a');
  game.send({ type: 'reveal', cell: 0, at: 0 });
  for (const at of [1000, 2000, 3000]) {
    clock.increment(250);
    await storage.resolve();
    game.send({ type: 'tick', at });
  }
  expect(storage.calls.map(({ input }) => input.record.time)).toEqual([0, 1000, 2000]);
});

test('the journal gets what is unsaved, a write under way included', () => {
  begin('a');
  flag(0);
  clock.increment(250);
  saver.send({ type: 'journal' });
  expect(journal).toMatchObject([{ id: 'a', log: [{ type: 'flag' }] }]);
});

test('while writes fail, every game and answer goes to the journal without waiting for a retry', async () => {
  begin('a');
  flag(0);
  clock.increment(250);
  await storage.reject('newer');
  for (const id of ['b', 'c']) {
    begin(id);
    flag(0);
  }
  clock.increment(250);
  expect(new Set(journal.map(({ id }) => id))).toEqual(new Set('abc'));
  saver.send({ type: 'training', training: [{ id: 'answer' }] });
  await storage.reject('newer');
  expect(journal.at(-1)).toEqual({ id: 'answer' });
});

test('training is written at once, and again after a failure, without holding up a game', async () => {
  const training = [{ id: 'answer' }];
  saver.send({ type: 'training', training });
  expect(storage.calls.map(({ input }) => input)).toEqual([{ training }]);
  begin('a');
  flag(0);
  await storage.reject(new Error('full'));
  expect(unsavedTraining(saver)).toEqual(training);
  clock.increment(1000);
  await letStorageCatchUp();
  expect(storage.calls.map(({ input }) => input.record?.id ?? input.training[0].id)).toEqual([
    'answer',
    'a',
    'answer',
  ]);
  expect(unsavedTraining(saver)).toEqual([]);
});
