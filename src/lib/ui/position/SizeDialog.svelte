<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { checkSize, parseSide, parseTotal } from '#lib/core/spec.ts';
  import { positionText } from '#lib/text/position.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import { terms } from '#lib/text/terms.ts';
  import Dialog from '../kit/Dialog.svelte';

  const FIELDS = ['width', 'height', 'mines'] as const;

  const { onclose }: { onclose: () => void } = $props();
  const { language } = $derived(preferences);
  const t = $derived(positionText[language]);
  const { width, height, mines } = sketch.draft.position;
  const texts = $state({
    width: String(width),
    height: String(height),
    mines: String(mines ?? ''),
  });
  let problem: Problem | undefined = $state.raw();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const size = checkSize({
        width: parseSide('width', texts.width),
        height: parseSide('height', texts.height),
      });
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
    <div>
      {#each FIELDS as field (field)}
        <label>
          {terms[language].fields[field]}
          <input
            name={field}
            inputmode="numeric"
            autocomplete="off"
            onfocus={({ currentTarget }) => currentTarget.select()}
            bind:value={texts[field]}
          />
        </label>
      {/each}
    </div>
    {#if problem}
      <p class="error" role="alert">{describeProblem(problem, language)}</p>
    {:else}
      <p class="muted">{t.keptCells}</p>
    {/if}
    <button class="primary">{t.apply}</button>
  </form>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.75rem;
  }

  input {
    width: 100%;
  }

  p {
    min-height: 3em;
    font-size: 0.875rem;
  }
</style>
