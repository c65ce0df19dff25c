<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { useBoardStarter } from '#lib/app/course.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { CourseStep } from '#lib/training/course/steps.ts';
  import { shellText } from '#lib/text/shell.ts';

  interface Props {
    step: CourseStep;
    look?: string;
    isCurrent?: boolean;
    /** Called once a board is on the table. */
    onstarted?: () => void;
    children: Snippet;
  }

  const { step, look = 'primary', isCurrent = false, onstarted, children }: Props = $props();
  const starter = useBoardStarter(() => onstarted?.());
  const t = $derived(shellText[preferences.language]);
  const current = $derived(isCurrent ? 'step' : undefined);
</script>

<!-- Starts a step of the course: a lesson has an address, and a board is dealt. -->
{#if step.kind === 'lesson'}
  <a class={['button', look]} aria-current={current} href={resolve(`/learn/?lesson=${step.name}`)}>
    {@render children()}
  </a>
{:else}
  <button class={look} aria-current={current} onclick={() => starter.start(step.name)}>
    {#if starter.hasFailed}
      <span role="alert">{t.solverFailed} {t.retry}</span>
    {:else}
      {@render children()}
    {/if}
  </button>
{/if}
