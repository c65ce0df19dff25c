import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { byHand, settle } from '../../../tests/support/actors.ts';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { Refusal } from '#lib/core/problem.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { parsePlayLink } from '#lib/formats/play-link.ts';
import { RACE_MARK } from '#lib/formats/play-link.ts';
import { DEFAULT_SETTINGS } from '#lib/formats/settings.ts';
import { endsInRestart } from './app-context.ts';
import { appMachine } from './app.ts';
import { recordOf } from './game-context.ts';
import { saverMachine } from './saver.ts';

const stored = recordOf(playGame({ ...drawn('..*..*.'), link: 'seed=old' }, [['reveal', 0]]));
let app, game, clock, resume, take, search, leftOver, storage, locks, news;

beforeEach(() => {
  [clock, resume, take, storage] = [new SimulatedClock(), byHand(), byHand(), byHand()];
  [search, leftOver] = [byHand(), byHand()];
  [locks, news] = [new Set(), []];
  const logic = appMachine.provide({
    actors: {
      resumeGame: resume.logic,
      takeGame: take.logic,
      findTry: search.logic,
      findLeft: leftOver.logic,
      readLink: fromPromise(async ({ input }) => parsePlayLink(input.link, input.settings)),
      saver: saverMachine.provide({ actors: { write: storage.logic } }),
    },
    actions: {
      lockGame: (_, { id }) => locks.add(id),
      unlockGames: (_, { ids }) => ids.forEach((id) => locks.delete(id)),
    },
  });
  app = createActor(logic, { clock }).start();
  game = app.system.get('game');
  app.on('*', (emitted) => news.push(emitted));
  onTestFinished(() => void app.stop());
});

const state = () => app.getSnapshot().value;
const header = () => game.getSnapshot().context.header;
const READY = { ready: 'inSight' };

async function open(link, found) {
  app.send({ type: 'navigate', link });
  await resume.resolve(found);
}

test('a page without the board resumes nothing', () => {
  app.send({ type: 'navigate', link: null });
  expect([state(), resume.calls]).toEqual([{ opening: 'waiting' }, []]);
});

test('with no game to resume, the remembered choice is dealt and locked', async () => {
  app.send({ type: 'settings', settings: { ...DEFAULT_SETTINGS, board: PRESETS.expert } });
  await open('');
  expect([state(), game.getSnapshot().context.board.width]).toEqual([READY, 30]);
  expect([...locks]).toEqual([header().id]);
});

test('a slow resume is shown, is never given up, and ends in the game', async () => {
  app.send({ type: 'navigate', link: '' });
  clock.increment(3_600_000);
  app.send({ type: 'new', changes: { board: PRESETS.beginner } });
  expect([state(), header().id, news]).toEqual([{ opening: { resuming: 'slow' } }, '', []]);
  await resume.resolve(stored);
  expect([state(), header().id, game.getSnapshot().value]).toEqual([
    READY,
    stored.id,
    { playing: 'paused' },
  ]);
});

test('a game that another tab holds is waited for, and only a skip cancels the wait', async () => {
  app.send({ type: 'navigate', link: '' });
  const [{ input, signal }] = resume.calls;
  input.onWait(true);
  clock.increment(800);
  expect([state(), signal.aborted]).toEqual([{ opening: { resuming: 'elsewhere' } }, false]);
  app.send({ type: 'skip' });
  await resume.resolve(stored);
  expect([state(), signal.aborted, header().origin.kind]).toEqual([READY, true, 'random']);
});

test('a failed resume waits for the player, and a retry can end in the game', async () => {
  app.send({ type: 'navigate', link: '' });
  await resume.reject(new Error('lost'));
  clock.increment(3_600_000);
  expect(state()).toEqual({ opening: 'failed' });
  app.send({ type: 'retry' });
  await resume.resolve(stored);
  expect(header().id).toBe(stored.id);
});

test('a failure that no retry can mend is reported, and a game is dealt', async () => {
  const error = new Refusal({ code: 'setAside' });
  app.send({ type: 'navigate', link: '' });
  await resume.reject(error);
  expect([state(), news]).toEqual([READY, [{ type: 'trouble', error }]]);
});

test('the link that began the stored game resumes it', async () => {
  await open('seed=old', stored);
  expect(header().id).toBe(stored.id);
});

test('a bad link is reported, and leaves the stored game on the board', async () => {
  await open('size=huge', stored);
  expect([header().id, news]).toMatchObject([stored.id, [{ type: 'trouble', source: 'link' }]]);
});

test('another link leaves the stored game, which stays locked until it is written', async () => {
  await open('seed=new', stored);
  expect([header().link, locks.size]).toEqual(['seed=new', 2]);
  clock.increment(250);
  await storage.reject('full');
  expect(locks.size).toBe(2);
  clock.increment(1000);
  await storage.resolve();
  expect([storage.calls.at(-1).input.as, [...locks]]).toEqual(['left', [header().id]]);
});

test('new games without a move pile up no locks, and their choice is told', async () => {
  await open('');
  for (const noGuess of [true, false]) app.send({ type: 'new', changes: { noGuess } });
  expect([...locks]).toEqual([header().id]);
  expect(news.map(({ choice }) => choice.noGuess)).toEqual([true, false]);
});

test('the clock runs only while the board is in sight', async () => {
  await open('rules=tuanzi');
  const isPaused = () => game.getSnapshot().hasTag('paused');
  for (const [away, back] of [
    [
      { type: 'visibility', isVisible: false },
      { type: 'visibility', isVisible: true },
    ],
    [
      { type: 'navigate', link: null },
      { type: 'navigate', link: '' },
    ],
  ]) {
    expect(isPaused()).toBe(false);
    app.send(away);
    expect(isPaused()).toBe(true);
    app.send({ type: 'new', changes: {} });
    expect(isPaused()).toBe(true);
    app.send(back);
    game.send({ type: 'resume', at: performance.now() });
  }
});

test('continuing takes this page’s unsaved copy, and a refusal keeps the game on the board', async () => {
  await open('', stored);
  app.send({ type: 'new', changes: {} });
  const { id } = header();
  app.send({ type: 'continue', id: stored.id });
  expect(take.calls[0].input).toEqual({ id: stored.id, unsaved: stored });
  await take.reject(new Refusal({ code: 'gameInUse' }));
  expect([state(), header().id, news.at(-1).type]).toEqual([READY, id, 'trouble']);
  app.send({ type: 'continue', id: stored.id });
  await take.resolve(stored);
  expect(header().id).toBe(stored.id);
});

test('changed rules reach a game until its first move, and cut mines are reported', async () => {
  await open('size=4x4&mines=12&seed=s');
  app.send({ type: 'settings', settings: { ...DEFAULT_SETTINGS, opening: true } });
  await settle();
  expect(header()).toMatchObject({ rules: { firstClick: 'opening' }, origin: { seed: 's' } });
  expect(news).toMatchObject([{ type: 'minesCut', from: 12, to: 7 }]);
  game.send({ type: 'flag', cell: 0, at: 0 });
  app.send({ type: 'settings', settings: DEFAULT_SETTINGS });
  expect(header().rules.firstClick).toBe('opening');
});

test('a game that a link replaces is led back to, until the player goes back', async () => {
  const left = () => app.getSnapshot().context.left;
  await open('seed=new', stored);
  expect([header().link, left()]).toEqual(['seed=new', stored.id]);
  app.send({ type: 'continue', id: stored.id });
  await take.resolve(stored);
  expect([header().id, left()]).toEqual([stored.id, '']);
});

test('a game begun before any was resumed still leads back to the one it left', () => {
  app.send({
    type: 'begin',
    setup: { ...drawn('.*.'), rules: stored.rules, origin: stored.origin },
  });
  leftOver.calls[0].input.onLeft(stored.id);
  expect(app.getSnapshot().context.left).toBe(stored.id);
});

test('a challenge’s link continues its half-played try', async () => {
  await open('');
  app.send({ type: 'navigate', link: '#challenge=a' });
  await search.resolve(stored.id);
  await take.resolve(stored);
  expect([state(), header().id]).toEqual([READY, stored.id]);
});

test('a challenge opens even if the search for a try never ends', async () => {
  await open('');
  app.send({ type: 'navigate', link: '#challenge=a' });
  clock.increment(3000);
  expect(state()).toEqual({ opening: 'linking' });
});

const firstClick = () => header().rules.firstClick;

test('a newcomer’s own games start with an opening, and links as they always did', async () => {
  await open('size=9x9&seed=a');
  expect(firstClick()).toBe('safe');
  app.send({ type: 'new', changes: {} });
  expect(firstClick()).toBe('safe');
  app.send({ type: 'new', changes: { board: PRESETS.expert } });
  expect(firstClick()).toBe('opening');
  news.length = 0;
  app.send({ type: 'new', changes: { board: { width: 3, height: 3, mines: 8 } } });
  expect([firstClick(), news.map(({ type }) => type)]).toEqual(['safe', ['chosen']]);
});

test('a board with a best time keeps the first click that it was set with, however late that is known', async () => {
  await open('');
  expect(firstClick()).toBe('opening');
  app.send({ type: 'bests', bests: ['10x10/10 classic safe'] });
  expect(firstClick()).toBe('safe');
  app.send({ type: 'new', changes: { board: PRESETS.beginner } });
  expect(firstClick()).toBe('opening');
  app.send({ type: 'settings', settings: { ...DEFAULT_SETTINGS, opening: true } });
  app.send({ type: 'new', changes: { board: PRESETS.tuanzi } });
  expect(firstClick()).toBe('opening');
});

test.each([
  ['random', 'idle'],
  ['layout', 'lost'],
])('with restarts on, a loss on a %s board is saved, and leaves the game %s', async (kind, top) => {
  app.send({ type: 'settings', settings: { ...DEFAULT_SETTINGS, restartsOnLoss: true } });
  await open('');
  app.send({ type: 'begin', setup: { ...drawn('.*.*.'), rules: stored.rules, origin: { kind } } });
  for (const cell of [0, 1]) game.send({ type: 'reveal', cell, at: 0 });
  clock.increment(1000);
  expect(game.getSnapshot().matches(top)).toBe(true);
  expect(storage.calls.map(({ input }) => [input.as, input.record.log.length])).toEqual([
    ['over', 2],
  ]);
});

test('a guess that Strict punished stays on the board, with restarts on too', () => {
  const lost = playGame({ ...drawn('.*'), origin: { kind: 'random' } }, [['reveal', 1]]);
  const punished = { ...lost, log: [{ type: 'punished', time: 0 }, ...lost.log] };
  const restarts = (game) => endsInRestart({ restartsOnLoss: true }, game);
  expect([restarts(lost), restarts(punished)]).toEqual([true, false]);
});

test('a lost rematch stays on the board with restarts on, unlike a game from a query', () => {
  const lost = playGame({ ...drawn('.*'), origin: { kind: 'random' } }, [['reveal', 1]]);
  const restarts = (link) =>
    endsInRestart({ restartsOnLoss: true }, { ...lost, header: { ...lost.header, link } });
  expect([restarts(RACE_MARK), restarts('?size=2x1&mines=1')]).toEqual([false, true]);
});

test('a new game leads back to the one under way, until another has been finished', async () => {
  await open('', stored);
  const left = () => app.getSnapshot().context.left;
  app.send({ type: 'new', changes: {} });
  app.send({ type: 'new', changes: { board: { width: 2, height: 1, mines: 0 } } });
  expect(left()).toBe(stored.id);
  game.send({ type: 'reveal', cell: 0, at: 0 });
  app.send({ type: 'new', changes: {} });
  expect(left()).toBe('');
});

test('no clock runs behind a dialog, and closing it resumes only what it stopped', async () => {
  await open('', stored);
  const dialog = (isOpen) => app.send({ type: 'dialog', isOpen });
  const playing = () => game.getSnapshot().value.playing;
  dialog(true);
  dialog(false);
  expect(playing()).toBe('paused');
  dialog(true);
  app.send({ type: 'new', changes: { ruleSet: 'tuanzi' } });
  expect(playing()).toBe('paused');
  dialog(false);
  expect(playing()).toBe('running');
  dialog(true);
  expect(playing()).toBe('paused');
  dialog(false);
  expect([state(), playing()]).toEqual([READY, 'running']);
});
