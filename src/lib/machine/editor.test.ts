import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { pictured } from '../../../tests/support/brute-force.ts';
import { draftOf, parseDraft, readDraft, storedDraft } from '#lib/formats/draft.ts';
import { cellInQuestion, editorMachine } from './editor.ts';

function start(draft) {
  const actor = createActor(editorMachine).start();
  actor.send({ type: 'open', draft });
  const snapshot = () => actor.getSnapshot();
  const signs = () =>
    Array.from(snapshot().context.draft.position.cells, (shown) => '012345678HF'[shown]).join('');
  const send = (...events) => {
    for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
    return signs();
  };
  return { send, snapshot };
}

const typed = (...rows) => draftOf(pictured(1, ...rows));
const paint = (...cells) => ({ type: 'paint', cells });
const resize = (width, height) => ({ type: 'resize', size: { width, height }, mines: 1 });

const read = (doubtful) =>
  readDraft(
    {},
    {
      frame: { width: 5, height: 1 },
      cells: pictured(1, '7H7H7').cells,
      looks: [0, 1, 0, 1, 0],
      doubtful,
      isFrameDoubtful: false,
      openSides: [],
    },
  );

test('a stroke is one step, and one that is dropped is none', () => {
  const { send } = start(typed('HHHH'));
  expect(send({ type: 'choose', tool: 2 }, paint(0), paint(1, 2), 'lift')).toBe('222H');
  expect(send('undo')).toBe('HHHH');
  expect(send(paint(3), 'drop', 'redo')).toBe('222H');
  expect(send(paint(0), 'lift', 'clear', 'clear', 'undo', 'undo')).toBe('HHHH');
});

test('cells come back when the board grows again, also from storage', () => {
  const { send, snapshot } = start(typed('123', '456'));
  expect(send(resize(2, 1), { type: 'write', cell: 0, shown: 8 })).toBe('82');
  const stored = JSON.parse(JSON.stringify(storedDraft(snapshot().context.draft)));
  expect(start(parseDraft(stored)).send(resize(4, 2))).toBe('823H456H');
  expect(parseDraft({ ...stored, position: stored.position.slice(0, -1) })).toBeUndefined();
});

test('a reading leads through contradictions first, and then its doubts', () => {
  const { send, snapshot } = start(read([3]));
  send({ type: 'contradict', cells: [2] });
  expect(cellInQuestion(snapshot())).toBe(2);
  send({ type: 'write', cell: 2, shown: 7 });
  expect(cellInQuestion(snapshot())).toBe(3);
  send('advise');
  expect(cellInQuestion(snapshot())).toBeUndefined();
  send('check', { type: 'write', cell: 3, shown: 9 });
  expect(snapshot().context.draft.doubtful).toEqual([]);
  expect(snapshot().can({ type: 'check' })).toBe(false);
});

test('a correction is offered to lookalikes, but not to those that the player confirmed', () => {
  const { send, snapshot } = start(read([0, 2, 4]));
  send({ type: 'write', cell: 0, shown: 7 }, { type: 'write', cell: 2, shown: 2 });
  expect(snapshot().context.offer).toEqual({ cells: [4], shown: 2 });
  expect(send('accept')).toBe('7H2H2');
  expect(snapshot().matches({ lookalikes: 'none' })).toBe(true);
  expect(send('undo')).toBe('7H2H7');
  expect(snapshot().context.draft.doubtful).toEqual([4]);
});

test('a confirmation is offered to the lookalikes that are in doubt', () => {
  const { send, snapshot } = start(read([0, 1, 4]));
  send({ type: 'write', cell: 0, shown: 7 });
  expect(snapshot().context.offer).toEqual({ cells: [4], shown: 7 });
  send('accept');
  expect(snapshot().context.draft.doubtful).toEqual([1]);
});

test('a side is turned as one step, and outlasts a resize and storage', () => {
  const { send, snapshot } = start(typed('1H', 'HH'));
  const sides = () => snapshot().context.draft.position.openSides;
  send({ type: 'turn', side: 'left' }, { type: 'turn', side: 'top' }, resize(3, 3));
  expect(parseDraft(storedDraft(snapshot().context.draft)).position.openSides).toEqual([
    'top',
    'left',
  ]);
  send({ type: 'turn', side: 'top' });
  expect(sides()).toEqual(['left']);
  send('undo');
  expect(sides()).toEqual(['top', 'left']);
});
