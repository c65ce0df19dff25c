<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { parseTotal } from '#lib/core/spec.ts';
  import { positionText } from './text.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import { usualTotal } from './usual-total.ts';

  const { ontotal }: { ontotal: () => void } = $props();
  const t = $derived(positionText[preferences.language]);
  const { position } = $derived(sketch.draft);
  const { width, height, mines } = $derived(position);
  const usual = $derived(usualTotal({ width, height }));
  let text = $derived(String(mines ?? usualTotal({ width, height }) ?? ''));
  // A complaint is about one position.
  let problem: Problem | undefined = $derived(void position);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const isWithdrawn = mines !== null && text.trim() === '';
      sketch.send({ type: 'total', mines: isWithdrawn ? null : parseTotal(position, text) });
      ontotal();
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<form class={['prompt', { due: mines === null }]} onsubmit={submit}>
  <div class="words">
    <label for="total" class={{ unseen: problem }}>{t.total}</label>
    {#if problem}
      <span class="error" role="alert">{describeProblem(problem, preferences.language)}</span>
    {:else if mines === null}
      <small id="total-note">{usual ? t.usualTotal(usual) : t.noTotal}</small>
    {/if}
  </div>
  <input
    id="total"
    inputmode="numeric"
    autocomplete="off"
    aria-describedby={mines === null && !problem ? 'total-note' : undefined}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={() => (problem = undefined)}
    bind:value={text}
  />
  <button class={{ primary: mines === null || text !== String(mines) }}>{t.useTotal}</button>
</form>

<style>
  input {
    flex: none;
    width: 3.5rem;
  }
</style>
