<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { cluesOf } from '#lib/coach/argument.ts';
  import { hintMarks } from '#lib/coach/marks.ts';
  import { playersView } from '#lib/machine/game-context.ts';
  import { toldHint } from '#lib/machine/hint.ts';
  import { hintLines, hintText } from '#lib/text/coach/hints.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import Failure from '../kit/Failure.svelte';
  import Explanation from './Explanation.svelte';
  import { present, withOdds } from './presentation.ts';

  const { onlight }: { onlight: (lighting: Lighting | undefined) => void } = $props();
  const session = useSession();
  const snapshot = useSnapshot(session.hintActor);
  const { language } = $derived(preferences);
  const t = $derived(hintText[language]);
  const board = $derived(session.game.board);
  // The clock ticks in the same context, and is no reason to ask again.
  const view = $derived(board && untrack(() => playersView(session.game)));
  const told = $derived(toldHint(snapshot.current));
  let showsOdds = $state(false);
  let explanation: Explanation;

  const odds = useRequest('odds', () => (showsOdds && view.start === null ? view : undefined));

  const shown = $derived.by(() => {
    if (!told) return undefined;
    const { hint, stage } = told;
    const named = stage === 3 && 'reasons' in hint ? cluesOf(hint) : [];
    return present(
      board,
      language,
      (at) => hintLines(hint, stage, language, at),
      hintMarks(hint, stage),
      named,
    );
  });

  $effect(() => {
    const noteOf = odds.answer
      ? withOdds(shown?.noteOf, board.cells, odds.answer.chances, language)
      : shown?.noteOf;
    onlight(noteOf && { noteOf, spotlight: shown?.spotlight ?? [] });
    return () => onlight(undefined);
  });

  function ask({ timeStamp: at }: Event): void {
    if (told?.stage !== 1) explanation.focus();
    session.hintActor.send({ type: 'ask', at });
  }

  function switchOdds({ timeStamp: at }: Event): void {
    showsOdds = !showsOdds;
    if (showsOdds) session.gameActor.send({ type: 'odds', at });
  }
</script>

<div hidden={session.isPaused}>
  <Explanation lines={shown?.lines ?? []} bind:this={explanation} />
  {#if snapshot.current.matches('thinking')}<p class="muted thinking">{t.thinking}</p>{/if}
  {#if snapshot.current.matches('failed')}
    <Failure onretry={ask} />
  {:else if odds.hasFailed}
    <Failure onretry={odds.retry} />
  {/if}
  {#if odds.answer?.status === 'partial'}<p class="muted">{t.oddsUnknown}</p>{/if}
  <div class="row centred">
    {#if told && told.stage < 3 && told.hint.kind !== 'unknown'}
      <button onclick={ask}>
        {told.stage === 2 && told.hint.kind === 'guess' ? t.whichGuess : t.more[told.stage - 1]}
      </button>
    {/if}
    <button aria-pressed={showsOdds} onclick={switchOdds}>{t.odds}</button>
    {#if showsOdds}<span class="muted">{t.oddsLegend}</span>{/if}
  </div>
</div>

<style>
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
</style>
