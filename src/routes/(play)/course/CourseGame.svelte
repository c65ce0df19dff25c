<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { useBoardStarter } from '#lib/app/course.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { newlyOverflagged } from '#lib/training/course/aids.ts';
  import { BOARDS, courseBoardOf } from '#lib/training/course/steps.ts';
  import { placeOf } from '#lib/core/grid.ts';
  import { winCounts } from '#lib/training/course/progress.ts';
  import { courseText } from '#lib/text/course.ts';
  import { aidNotes, type CourseHooks } from './aids.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';

  interface Props {
    /** Whether there is room to name the step. */
    hasLine: boolean;
    onhooks: (hooks: CourseHooks | undefined) => void;
  }

  const { hasLine, onhooks }: Props = $props();
  const session = useSession();
  const starter = useBoardStarter();
  const { language, settings } = $derived(preferences);
  const t = $derived(courseText[language]);
  const { board, header, log } = $derived(session.game);
  const step = $derived(courseBoardOf(header.origin));
  const isAided = $derived(settings.courseAids && !session.snapshot.hasTag('over'));

  onMount(() => {
    const lend = onhooks;
    void training.load();
    return () => lend(undefined);
  });

  $effect(() => {
    const noteOf = isAided ? aidNotes(board, language) : undefined;
    const hooks = step && { noteOf, again: () => starter.start(step) };
    untrack(() => onhooks(hooks));
  });

  // Also for a win that comes back after a reload, which its id keeps from counting twice.
  $effect(() => {
    if (!step || session.state !== 'won' || !winCounts(step, log)) return;
    const id = `board-${header.id}`;
    untrack(() => training.add({ kind: 'board', board: step }, id));
  });

  $effect(
    () =>
      session.gameActor.on('moved', ({ before }) => {
        const after = session.gameActor.getSnapshot().context.board;
        const cell = isAided ? newlyOverflagged(before, after) : undefined;
        if (cell === undefined) return;
        // After the move itself has been spoken.
        queueMicrotask(() =>
          tell(() => t.aids.warning(after.cells[cell], ...placeOf(after, cell))),
        );
      }).unsubscribe,
  );
</script>

{#if starter.hasFailed}<Failure onretry={starter.retry} />{/if}
{#if step && hasLine}
  <p data-testid="course-step">
    <a href={resolve('/learn/')}>{t.course}</a>
    · <strong>{t.boards[step]}</strong><br />
    {t.needs[BOARDS[step].idea]}
  </p>
{/if}
