import { expect, test, vi } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import { pictureMachine } from './picture.ts';

function start() {
  const [asked, news] = [[], []];
  const readPicture = fromPromise(
    ({ input }) => new Promise((resolve, reject) => asked.push({ input, resolve, reject })),
  );
  const actor = createActor(pictureMachine.provide({ actors: { readPicture } })).start();
  actor.on('*', (event) => news.push(event));
  const reaches = (value) => vi.waitFor(() => expect(actor.getSnapshot().value).toEqual(value));
  return { send: actor.send, asked, news, reaches };
}

const picture = { file: 'first', width: 100, height: 100 };

test('with no board found, the frame that the player places is read, after a failure too', async () => {
  const { send, asked, news, reaches } = start();
  send({ type: 'open', file: 'first' });
  asked[0].resolve({ picture, reading: null });
  await reaches({ framing: 'notFound' });
  send({ type: 'place', frame: 'frame' });
  asked[1].reject(new Error('No worker'));
  await reaches('failed');
  send({ type: 'retry' });
  expect(asked[2].input).toEqual({ file: 'first', frame: 'frame' });
  asked[2].resolve({ picture, reading: 'reading' });
  await reaches('idle');
  expect(news).toEqual([{ type: 'read', picture, reading: 'reading' }]);
});

test('a second picture drops the answer to the first', async () => {
  const { send, asked, news, reaches } = start();
  send({ type: 'open', file: 'first' });
  send({ type: 'open', file: 'second' });
  asked[0].resolve({ picture, reading: 'late' });
  asked[1].resolve({ problem: { code: 'badPicture' } });
  await reaches('idle');
  expect(news).toEqual([{ type: 'refused', problem: { code: 'badPicture' } }]);
});

test('a frame is read again only if it has changed', async () => {
  const { send, asked, news, reaches } = start();
  const frame = { width: 9, height: 9, left: 0, top: 0, right: 90, bottom: 90 };
  send({ type: 'mend', picture, frame });
  send({ type: 'place', frame: { ...frame } });
  await reaches('idle');
  expect([asked, news]).toEqual([[], [{ type: 'kept' }]]);
  send({ type: 'mend', picture, frame });
  send({ type: 'place', frame: { ...frame, left: 1 } });
  await reaches('reading');
});
