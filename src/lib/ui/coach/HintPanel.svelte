<script lang="ts">
  import { untrack } from 'svelte';
  import { cluesOf, hintMarks, type Stage } from '#lib/coach/marks.ts';
  import { viewOf } from '#lib/coach/view.ts';
  import { hintLines, hintText } from '#lib/text/coach/hints.ts';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { useSession } from '../shell/session.svelte.ts';
  import { useAnswer } from './answer.svelte.ts';
  import Explanation from './Explanation.svelte';
  import { present, withOdds } from './presentation.ts';
  import type { Lighting } from '../board/aria-grid.ts';

  interface Props {
    /** How often a hint was asked for since the last move. */
    presses: number;
    onpress: (event: Event) => void;
    onlight: (lighting: Lighting | undefined) => void;
  }

  const props: Props = $props();
  const { presses, onpress, onlight } = $derived(props);
  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(hintText[language]);
  const board = $derived(session.game.board);
  const view = $derived(
    viewOf(
      board,
      untrack(() => session.game),
    ),
  );
  const stage = $derived(Math.min(3, presses) as Stage);
  const isAsked = $derived(presses > 0);
  let showsOdds = $state(false);
  let panel: HTMLElement;
  let explanation: Explanation;

  const hint = useAnswer('hint', () => (isAsked ? view : undefined));
  const odds = useAnswer('odds', () => (showsOdds && view.start === null ? view : undefined));

  const shown = $derived.by(() => {
    const { value } = hint;
    if (!value || !isAsked) return undefined;
    const named = stage === 3 && 'reasons' in value ? cluesOf(value) : [];
    return present(
      board,
      language,
      (at) => hintLines(value, stage, language, at),
      hintMarks(value, stage),
      named,
    );
  });

  $effect(() => {
    const noteOf = odds.value
      ? withOdds(shown?.noteOf, board.cells, odds.value.chances, language)
      : shown?.noteOf;
    onlight(noteOf && { noteOf, spotlight: shown?.spotlight ?? null });
    return () => onlight(undefined);
  });

  $effect(() => {
    if (shown) panel.scrollIntoView({ block: 'nearest' });
  });

  function showMore(event: Event): void {
    if (stage === 2) explanation.focus();
    onpress(event);
  }

  function switchOdds({ timeStamp: at }: Event): void {
    showsOdds = !showsOdds;
    if (showsOdds) session.actor.send({ type: 'odds', at });
  }
</script>

<div class="panel" hidden={session.isPaused} bind:this={panel}>
  <Explanation lines={shown?.lines ?? []} bind:this={explanation} />
  {#if isAsked && !shown}<p class="muted thinking">{t.thinking}</p>{/if}
  {#if odds.value?.status === 'partial'}<p class="muted">{t.oddsUnknown}</p>{/if}
  <div class="row centred">
    {#if shown && stage < 3 && hint.value?.kind !== 'unknown'}
      <button onclick={showMore}>
        {stage === 2 && hint.value?.kind === 'guess' ? t.whichGuess : t.more[stage - 1]}
      </button>
    {/if}
    <button aria-pressed={showsOdds} onclick={switchOdds}>{t.odds}</button>
    {#if showsOdds}<span class="muted">{t.oddsLegend}</span>{/if}
  </div>
</div>

<style>
  .panel {
    scroll-margin-bottom: var(--under-panel, 4px);
  }

  button {
    min-height: 2rem;
    margin-top: 0.25rem;
  }

  /* Most answers come before this would show. */
  .thinking {
    animation: wait 0.2s step-end;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }

  @media (any-pointer: coarse) and (min-height: 501px) {
    .panel {
      --under-panel: 76px;
    }
  }
</style>
