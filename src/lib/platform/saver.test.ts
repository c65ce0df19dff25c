import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { gameMachine } from '#lib/machine/game.ts';
import { Saver } from './saver.ts';
import { saveGame } from './writes.ts';

vi.mock('./writes.ts', () => ({ saveGame: vi.fn() }));
vi.mock('./local.ts');
vi.mock('./ownership.ts');

let actor, saver, errors, underWay;

beforeEach(() => {
  [errors, underWay] = [[], []];
  saveGame.mockReset();
  saveGame.mockImplementation(() => new Promise((end, fail) => underWay.push({ end, fail })));
  actor = createActor(gameMachine).start();
  saver = new Saver(actor, (error) => errors.push(error));
});

function begin(id) {
  const setup = { ...PRESETS.expert, rules: makeRules('classic'), origin: { kind: 'random' } };
  actor.send({ type: 'new', setup, id, date: 0, seed: id, at: 0 });
}

async function flagAndFlush(cell) {
  actor.send({ type: 'flag', cell, at: 0 });
  void saver.flush();
  await vi.dynamicImportSettled();
}

async function letStorageCatchUp() {
  while (underWay.length > 0) {
    underWay.shift().end();
    await vi.dynamicImportSettled();
  }
}

const written = () => saveGame.mock.calls.map(([{ id, log }, as]) => [id, log.length, as]);

test('slow storage gets one write of a game at a time, and then its latest state', async () => {
  begin('a');
  for (let cell = 0; cell < 10; cell++) await flagAndFlush(cell);
  expect(written()).toEqual([['a', 1, 'current']]);
  await letStorageCatchUp();
  await saver.flush();
  expect(written().slice(1)).toEqual([['a', 10, 'current']]);
});

test('games that outrun the storage are each written twice, not at every flush', async () => {
  for (let game = 0; game < 20; game++) {
    begin(`${game}`);
    await flagAndFlush(0);
  }
  begin('last');
  await letStorageCatchUp();
  expect(written()).toHaveLength(40);
  expect(written().filter(([, , as]) => as === 'left')).toHaveLength(20);
});

test('a write that fails is reported, and tried again at the next flush', async () => {
  begin('a');
  await flagAndFlush(0);
  underWay.shift().fail(new Error('full'));
  await vi.dynamicImportSettled();
  expect(errors).toEqual([new Error('full')]);
  await flagAndFlush(1);
  expect(written().at(-1)).toEqual(['a', 2, 'current']);
});

test('no second on the clock passes unsaved, and a tick just after a save adds no write', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const savedAt = [];
  saveGame.mockImplementation(async () => savedAt.push(performance.now()));
  const wait = async (ms) => {
    for (let waited = 0; waited < ms; waited += 50) {
      vi.advanceTimersByTime(50);
      await vi.dynamicImportSettled();
    }
  };
  begin('a');
  actor.send({ type: 'reveal', cell: 0, at: 0 });
  await wait(2500);
  actor.send({ type: 'flag', cell: 479, at: 2500 });
  await wait(400);
  actor.send({ type: 'flag', cell: 479, at: 2900 });
  await wait(1200);
  expect(savedAt).toEqual([250, 1000, 2000, 2750, 3150, 4000]);
});
