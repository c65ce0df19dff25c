import { fromPromise } from 'xstate';
import { Refusal } from '#lib/core/problem.ts';
import { readDraft } from '#lib/formats/draft.ts';
import { pictureMachine } from '#lib/machine/picture.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { notices } from './notices.svelte.ts';
import { sketch } from './sketch.svelte.ts';
import { adopt } from './tree.ts';

/** The screenshot being read. Its reading goes to the editor. */
export const pictureActor = adopt(
  'picture',
  pictureMachine.provide({
    actors: {
      readPicture: fromPromise(async ({ input, signal }) => {
        const answer = await ask('picture', input, { signal });
        // The worker's file is a copy, and a picture is known again by its file.
        return 'picture' in answer
          ? { ...answer, picture: { ...answer.picture, file: input.file } }
          : answer;
      }),
    },
  }),
);

pictureActor.on('refused', ({ problem }) => notices.report(new Refusal(problem)));

pictureActor.on('kept', () => {
  if (sketch.draft.isFrameDoubtful) sketch.send({ type: 'keepFrame' });
});

pictureActor.on('read', ({ picture, reading }) => {
  const read = readDraft(picture, reading);
  const { screenshot, position } = sketch.draft;
  // The same picture in a mended frame is still the same game.
  const mines = screenshot?.picture.file === picture.file ? position.mines : null;
  sketch.send({ type: 'open', draft: { ...read, position: { ...read.position, mines } } });
});
