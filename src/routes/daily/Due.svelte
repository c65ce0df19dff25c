<script lang="ts">
  import { BookOpen, Grid2x2, RotateCcw } from 'lucide';
  import { resolve } from '$app/paths';
  import { useAgenda } from '#lib/app/agenda.svelte.ts';
  import { useBoardStarter } from '#lib/app/course.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import type { ListedGame } from '#lib/record/labels.ts';
  import { courseText, stepTitle } from '#lib/text/course.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import ListRow from '#lib/ui/kit/ListRow.svelte';
  import { pageText } from './text.ts';

  const { games }: { games: readonly ListedGame[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(pageText[language]);
  const agenda = useAgenda(() => games);
  const starter = useBoardStarter();
  const step = $derived(training.log && agenda.step);
</script>

<!-- The rows of what is due after the board. -->
{#if agenda.due > 0}
  <ListRow
    icon={RotateCcw}
    title={courseText[language].mistakes(agenda.due)}
    note={t.due}
    href={resolve('/train/?mode=practise')}
  />
{/if}
{#if step}
  <ListRow
    icon={step.kind === 'lesson' ? BookOpen : Grid2x2}
    title={stepTitle(step, language)}
    note={t.nextUp[step.kind]}
    href={step.kind === 'lesson' ? resolve(`/learn/?lesson=${step.name}`) : undefined}
    onclick={() => step.kind === 'board' && starter.start(step.name)}
  />
{/if}
{#if starter.hasFailed}<Failure onretry={starter.retry} />{/if}
