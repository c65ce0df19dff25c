<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { parseTotal } from '#lib/core/spec.ts';
  import { positionText } from './text.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import SpecFields, { typedSize } from '#lib/ui/kit/SpecFields.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { language } = $derived(preferences);
  const t = $derived(positionText[language]);
  const { width, height, mines } = sketch.draft.position;
  let texts = $state({
    width: String(width),
    height: String(height),
    mines: String(mines ?? ''),
  });
  let problem: Problem | undefined = $state.raw();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const size = typedSize(texts);
      const total = texts.mines.trim() === '' ? null : parseTotal(size, texts.mines);
      sketch.send({ type: 'resize', size, mines: total });
      onclose();
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<Dialog title={t.resize} {onclose}>
  <form onsubmit={submit} oninput={() => (problem = undefined)}>
    <SpecFields bind:texts />
    {#if problem}
      <p class="error" role="alert">{describeProblem(problem, language)}</p>
    {:else}
      <p class="muted">{t.keptCells}</p>
    {/if}
    <button class="primary large">{t.apply}</button>
  </form>
</Dialog>

<style>
  p {
    min-height: 3em;
    font-size: var(--text-s);
  }

  button {
    width: 100%;
  }
</style>
