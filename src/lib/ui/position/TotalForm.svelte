<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Size } from '#lib/core/grid.ts';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { parseTotal } from '#lib/core/spec.ts';
  import { positionText } from '#lib/text/position.ts';
  import { describeProblem } from '#lib/text/problems.ts';

  const { size, onsubmit }: { size: Size; onsubmit: (total: number) => void } = $props();
  const t = $derived(positionText[preferences.language]);
  let text = $state('');
  let problem: Problem | undefined = $state.raw();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onsubmit(parseTotal(size, text));
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<form class="centred" onsubmit={submit} oninput={() => (problem = undefined)}>
  {#if problem}
    <p class="error" role="alert">{describeProblem(problem, preferences.language)}</p>
  {:else}
    <p>{t.noTotal}</p>
  {/if}
  <div class="row centred">
    <label for="total">{t.total}</label>
    <input id="total" inputmode="numeric" autocomplete="off" bind:value={text} />
    <button class="primary">{t.useTotal}</button>
  </div>
</form>

<style>
  p {
    margin: 0 0 0.4rem;
  }

  input {
    width: 5.5rem;
  }
</style>
