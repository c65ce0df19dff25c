import { beforeEach, expect, test } from 'vitest';
import { createActor, fromCallback, SimulatedClock } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { inboxMachine } from './inbox.ts';

let inbox, clock, takers, desk, opener, news;

beforeEach(() => {
  [clock, takers, desk, opener, news] = [new SimulatedClock(), new Map(), byHand(), byHand(), []];
  const taker = fromCallback(({ input: { entry, place }, sendBack }) => {
    takers.set(entry.name, (event) => sendBack({ ...event, place }));
    return () => takers.delete(entry.name);
  });
  const actors = { taker, goToDesk: desk.logic, open: opener.logic };
  inbox = createActor(inboxMachine.provide({ actors }), { clock }).start();
  inbox.on('*', ({ type }) => news.push(type));
});

const named = (names) => names.map((name) => ({ name }));
const receive = (...names) => inbox.send({ type: 'receive', files: named(names), isText: false });
const finish = (name, more) => takers.get(name)({ type: 'taken', receipt: { name, ...more } });
const listed = () => inbox.getSnapshot().context.receipts.map(({ name }) => name);

test('two files are read at a time, and receipts keep the order of the files', async () => {
  receive('a', 'b', 'c');
  await desk.resolve('/history');
  expect([...takers.keys()]).toEqual(['a', 'b']);
  finish('b');
  finish('c');
  expect(listed()).toEqual([]);
  clock.increment(200);
  expect(listed()).toEqual(['b', 'c']);
  finish('a');
  expect([inbox.getSnapshot().value, listed()]).toEqual(['idle', ['a', 'b', 'c']]);
});

test('an archive gives way to its entries, and leads to the receipts', async () => {
  receive('zip');
  expect(desk.calls).toEqual([]);
  takers.get('zip')({ type: 'unpacked', entries: named(['1', '2']) });
  finish('1');
  finish('2');
  await desk.resolve('/history');
  expect(inbox.getSnapshot().context).toMatchObject({ total: 2, desk: '/history' });
  expect(listed()).toEqual(['1', '2']);
});

test('one file is opened where the player is, and a second drop waits for it', async () => {
  receive('a');
  receive('b');
  finish('a', { open: () => {} });
  expect([inbox.getSnapshot().value, takers.size, desk.calls]).toEqual(['opening', 0, []]);
  await opener.resolve();
  finish('b', { isRefused: true });
  expect(news).toEqual(['began', 'ended', 'began', 'ended', 'refused']);
});
