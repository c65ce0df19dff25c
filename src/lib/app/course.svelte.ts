import { routePath } from './route.ts';
import { fromPromise } from 'xstate';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { BOARDS, courseBoardOf, type BoardName } from '#lib/training/course/steps.ts';
import { sameSize } from '#lib/core/spec.ts';
import { requestMachine, type Work } from '#lib/machine/request.ts';
import { readSummaries } from '#lib/platform/storage/summaries.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { randomId } from '#lib/record/record.ts';
import { useSession, type Session } from './session.svelte.ts';
import { useSnapshot } from './snapshot.svelte.ts';
import { useChild } from './tree.ts';

export interface BoardStarter {
  readonly hasFailed: boolean;
  /** Asking again while it is at work changes nothing. */
  start(step: BoardName): void;
  retry(): void;
}

/** The step's latest game, if that is unfinished. Where storage fails there is none. */
async function gameUnderWay(session: Session, step: BoardName): Promise<string | undefined> {
  const { id, origin } = session.game.header;
  if (courseBoardOf(origin) === step) return session.snapshot.hasTag('over') ? undefined : id;
  await session.flush();
  const board = BOARDS[step];
  const latest = (await readSummaries().catch(() => []))
    .filter((game) => game.origin === 'course' && sameSize(game, board))
    .filter(({ mines }) => mines === board.mines)
    .sort((a, b) => a.date - b.date)
    .at(-1);
  return latest?.result === 'unfinished' ? latest.id : undefined;
}

/**
 * Puts a board of the course on the table. From another page it goes on with the step's unfinished
 * game, where there is one. Call it while a component is set up.
 */
export function useBoardStarter(onstarted?: () => void): BoardStarter {
  const session = useSession();

  async function start(step: BoardName, signal: AbortSignal): Promise<void> {
    const isAtTable = routePath() === '/';
    const id = isAtTable ? undefined : await gameUnderWay(session, step);
    if (signal.aborted) return;
    if (!id || !(await session.continueGame(id)))
      session.begin(await ask('course', { step, seed: randomId() }, { signal }));
    if (!isAtTable && !signal.aborted) await goto(resolve('/'));
    onstarted?.();
  }

  const work = fromPromise<unknown, Work>(({ input, signal }) =>
    start(input.question as BoardName, signal),
  );
  const actor = useChild('courseBoard', requestMachine.provide({ actors: { work } }));
  const snapshot = useSnapshot(actor);

  return {
    get hasFailed() {
      return snapshot.current.matches('failed');
    },
    start(step) {
      if (!snapshot.current.matches('working')) actor.send({ type: 'ask', question: step });
    },
    retry: () => actor.send({ type: 'retry' }),
  };
}
