import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { partsMachine } from './parts.ts';

const logic = createMachine({
  context: ({ input }) => input,
  on: {
    break: {
      actions: () => {
        throw new Error('broken');
      },
    },
  },
});

test('a part runs with its input until it is dropped', () => {
  const parts = createActor(partsMachine).start();
  parts.send({ type: 'adopt', id: 'one', logic, input: { size: 3 } });
  const { one } = parts.getSnapshot().children;
  expect(one.getSnapshot()).toMatchObject({ status: 'active', context: { size: 3 } });
  parts.send({ type: 'drop', id: 'one' });
  expect(one.getSnapshot().status).toBe('stopped');
  expect(parts.getSnapshot().children).toEqual({});
});

test('a part that fails is reported, and stops no other', () => {
  const parts = createActor(partsMachine).start();
  const errors = [];
  parts.on('failed', ({ error }) => errors.push(error.message));
  for (const id of ['one', 'two']) parts.send({ type: 'adopt', id, logic, input: {} });
  const { one, two } = parts.getSnapshot().children;
  one.send({ type: 'break' });
  expect(errors).toEqual(['broken']);
  expect([parts, two].map((actor) => actor.getSnapshot().status)).toEqual(['active', 'active']);
});
