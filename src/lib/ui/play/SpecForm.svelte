<script lang="ts">
  import { untrack } from 'svelte';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { checkSize, mostMines, parseSide, parseSpec, type Spec } from '#lib/core/spec.ts';
  import type { Size } from '#lib/core/grid.ts';
  import { playText } from '#lib/text/play.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import { terms } from '#lib/text/terms.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const FIELDS = ['width', 'height', 'mines'] as const;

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
  const texts = $state({
    width: String(board.width),
    height: String(board.height),
    mines: String(board.mines),
  });
  let problem: Problem | undefined = $state();

  const readSize = (): Size =>
    checkSize({
      width: parseSide('width', texts.width),
      height: parseSide('height', texts.height),
    });

  const room = $derived.by(() => {
    try {
      return t.minesThatFit(mostMines(readSize(), opening));
    } catch {
      // A half-typed size is only complained of on submitting.
      return '';
    }
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onsubmit(parseSpec(readSize(), texts.mines, opening));
      onclose();
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<Dialog {title} {onclose}>
  <form onsubmit={submit} oninput={() => (problem = undefined)}>
    <div class="fields">
      {#each FIELDS as field (field)}
        <label>
          {terms[preferences.language].fields[field]}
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
      <p class="error" role="alert">{describeProblem(problem, preferences.language)}</p>
    {:else}
      <p class="muted">{room}</p>
    {/if}
    <button class="primary">{t.start}</button>
  </form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.75rem;
  }

  input {
    width: 100%;
  }

  p {
    min-height: 1.5em;
  }
</style>
