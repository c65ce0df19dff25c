import { expect, onTestFinished, test } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import { byHand, settle } from '../../../tests/support/actors.ts';
import { drawn } from '../../../tests/support/games.ts';
import { makeRules } from '#lib/core/rules.ts';
import { DEFAULT_SETTINGS } from '#lib/formats/settings.ts';
import { appMachine } from '#lib/machine/app.ts';
import { saverMachine } from '#lib/machine/saver.ts';
import { consoleGame } from './game.ts';
import { Interpreter } from './interpreter.ts';

test('with restarts on, a loss is told, and the next move is the new game’s', async () => {
  const nothing = fromPromise(async () => undefined);
  const saver = saverMachine.provide({ actors: { write: byHand().logic } });
  const actors = { resumeGame: nothing, readLink: nothing, findLeft: nothing, saver };
  const app = createActor(appMachine.provide({ actors })).start();
  onTestFinished(() => void app.stop());
  app.send({ type: 'settings', settings: { ...DEFAULT_SETTINGS, restartsOnLoss: true } });
  app.send({ type: 'navigate', link: '' });
  await settle();
  const setup = { ...drawn('.*.*.'), rules: makeRules('classic'), origin: { kind: 'random' } };
  app.send({ type: 'begin', setup });

  const game = consoleGame(app.system.get('game'));
  const interpreter = new Interpreter(game, { language: 'en', origin: 1, skipsMenu: true });
  const run = async (line) =>
    (await interpreter.run(line)).map((spans) => spans.map(({ text }) => text).join('')).join('\n');
  await run('1 1');
  expect(await run('1 2')).toMatch(/^Game over!.*1 +\* +\. +\*.*a new game has begun/s);
  await run('1 5');
  expect(game.read().log).toMatchObject([{ type: 'reveal', cell: 4 }]);
});
