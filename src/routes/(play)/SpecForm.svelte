<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { mostMines, parseSpec, type Spec } from '#lib/core/spec.ts';
  import { formText } from '#lib/text/forms.ts';
  import { playText } from '#lib/text/play.ts';
  import { describeProblem } from '#lib/text/problems.ts';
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
  let texts = $state({
    width: String(board.width),
    height: String(board.height),
    mines: String(board.mines),
  });
  let problem: Problem | undefined = $state();

  const room = $derived.by(() => {
    try {
      return formText[preferences.language].minesThatFit(mostMines(typedSize(texts), opening));
    } catch {
      // A half-typed size is only complained of on submitting.
      return '';
    }
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onsubmit(parseSpec(typedSize(texts), texts.mines, opening));
      onclose();
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<Dialog {title} {onclose}>
  <form onsubmit={submit} oninput={() => (problem = undefined)}>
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

  button {
    width: 100%;
  }
</style>
