<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import type { BoardName, CourseStep } from '#lib/training/course/steps.ts';
  import { stepAfter, winCounts } from '#lib/training/course/progress.ts';
  import { courseText, stepTitle } from '#lib/text/course.ts';
  import StepButton from '#lib/ui/coach/StepButton.svelte';

  interface Props {
    step: BoardName;
    /** A result has its words in one place and its buttons in another. */
    part: 'words' | 'button';
    onresume: () => void;
  }

  const { step, part, onresume }: Props = $props();
  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(courseText[language]);
  const own: CourseStep = $derived({ kind: 'board', name: step });
  const isPassed = $derived(session.state === 'won' && winCounts(step, session.game.log));
  const next = $derived(stepAfter(training.log ?? [], own));
</script>

{#if part === 'words'}
  <p>{!isPassed ? t.lastNeedsNoHints : next ? t.next(stepTitle(next, language)) : t.finished}</p>
{:else if !isPassed}
  <StepButton step={own} onstarted={onresume}>{t.another}</StepButton>
{:else if next}
  <StepButton step={next} onstarted={onresume}>{t.onward[next.kind]}</StepButton>
{:else}
  <a class="button primary" href={resolve('/learn/')}>{t.course}</a>
{/if}

<style>
  p {
    font-size: 0.94rem;
    line-height: 1.3;
  }
</style>
