<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { GRID_NAMES, type GridName } from '#lib/core/grid.ts';
  import { GRID_PRESETS } from '#lib/core/grid-presets.ts';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { mostMines, onGrid, parseSpec, type Spec } from '#lib/core/spec.ts';
  import { formText } from '#lib/text/forms.ts';
  import { playText } from '#lib/text/play.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import { terms } from '#lib/text/terms.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import SpecFields, { typedSize } from '#lib/ui/kit/SpecFields.svelte';

  interface Props {
    title: string;
    spec: Spec;
    /** Whether the mines must leave room for an opening. */
    opening: boolean;
    onsubmit: (spec: Spec) => void;
    onclose: () => void;
  }

  const { title, spec, opening, onsubmit, onclose }: Props = $props();
  const board = untrack(() => spec);
  const t = $derived(playText[preferences.language]);
  const names = $derived(terms[preferences.language]);
  let texts = $state({
    width: String(board.width),
    height: String(board.height),
    mines: String(board.mines),
  });
  let grid: GridName = $state(board.grid ?? 'square');
  let problem: Problem | undefined = $state();

  const room = $derived.by(() => {
    try {
      return formText[preferences.language].minesThatFit(
        mostMines(onGrid(typedSize(texts), grid), opening),
      );
    } catch {
      // A half-typed size is only complained of on submitting.
      return '';
    }
  });

  function fill({ width, height, mines }: Spec): void {
    texts = { width: String(width), height: String(height), mines: String(mines) };
    problem = undefined;
  }

  function choose(next: GridName): void {
    grid = next;
    fill(GRID_PRESETS[next].beginner);
  }

  /** Not on a phone, whose keyboard would cover the presets. */
  function startAtWidth(form: HTMLFormElement): void {
    form.querySelector('input')?.toggleAttribute('autofocus', matchMedia('(hover: hover)').matches);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onsubmit(parseSpec(onGrid(typedSize(texts), grid), texts.mines, opening));
      onclose();
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<Dialog {title} {onclose}>
  <form {@attach startAtWidth} onsubmit={submit} oninput={() => (problem = undefined)}>
    <div class="segments" role="group" aria-label={formText[preferences.language].grid}>
      {#each GRID_NAMES as name (name)}
        <button type="button" aria-pressed={name === grid} onclick={() => choose(name)}>
          {names.grids[name]}
        </button>
      {/each}
    </div>
    <div class="row">
      {#each ['beginner', 'intermediate', 'expert'] as const as level (level)}
        {const preset = $derived(GRID_PRESETS[grid][level])}
        <button
          type="button"
          aria-pressed={String([preset.width, preset.height, preset.mines]) ===
            String(Object.values(texts))}
          onclick={() => fill(preset)}
        >
          {names.presets[level]}
        </button>
      {/each}
    </div>
    <SpecFields bind:texts />
    {#if problem}
      <p class="error" role="alert">{describeProblem(problem, preferences.language)}</p>
    {:else}
      <p class="muted">{room}</p>
    {/if}
    <button class="primary large">{t.start}</button>
  </form>
</Dialog>

<style>
  p {
    min-height: 1.5em;
    font-size: var(--text-s);
    text-align: center;
  }

  .primary {
    width: 100%;
  }

  div {
    margin-bottom: var(--space-m);
  }

  div button {
    flex: 1;
    padding: 0 var(--space-xs);
  }
</style>
