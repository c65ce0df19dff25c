import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { requestMachine } from './request.ts';

test('a new question cancels the last, and a failed one is asked again on a retry', async () => {
  const worker = byHand();
  const actor = createActor(requestMachine.provide({ actors: { work: worker.logic } })).start();
  for (const question of ['old', 'new']) actor.send({ type: 'ask', question });
  worker.calls[0].resolve('late');
  await worker.reject(new Error('no worker'));
  expect([actor.getSnapshot().value, worker.calls[0].signal.aborted]).toEqual(['failed', true]);
  actor.send({ type: 'retry' });
  worker.calls[2].input.onProgress(0.5);
  await worker.resolve('answer');
  expect(actor.getSnapshot().context).toEqual({ question: 'new', answer: 'answer', progress: 0.5 });
});

test('the last answer stays while the next is on its way', async () => {
  const worker = byHand();
  const actor = createActor(requestMachine.provide({ actors: { work: worker.logic } })).start();
  actor.send({ type: 'ask', question: 1 });
  await worker.resolve('one');
  actor.send({ type: 'ask', question: 2 });
  expect(actor.getSnapshot()).toMatchObject({ value: 'working', context: { answer: 'one' } });
  await worker.resolve('two');
  expect(actor.getSnapshot()).toMatchObject({ value: 'done', context: { answer: 'two' } });
});
