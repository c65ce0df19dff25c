<script lang="ts">
  import { X } from 'lucide';
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { playersView } from '#lib/machine/game-context.ts';
  import { stepOf, toldHint } from '#lib/machine/hint.ts';
  import { hintText } from '#lib/text/coach/hints.ts';
  import { playText } from '#lib/text/play.ts';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import { handOnFocus } from '#lib/ui/kit/focus.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import { oddsLegend, withOdds } from '#lib/ui/coach/odds.ts';
  import { hintScenes } from '#lib/ui/coach/scenes.ts';
  import Stepper from '#lib/ui/coach/Stepper.svelte';
  import { useTelling } from '#lib/ui/coach/telling.svelte.ts';

  interface Props {
    onlight: (lighting: Lighting | undefined) => void;
    /** Called as the button that had the focus goes. */
    onclose: () => void;
  }

  const { onlight, onclose }: Props = $props();
  const session = useSession();
  const snapshot = useSnapshot(session.hintActor);
  const { language } = $derived(preferences);
  const t = $derived(hintText[language]);
  const board = $derived(session.game.board);
  // The clock ticks in the same context, and is no reason to ask again.
  const view = $derived(board && untrack(() => playersView(session.game)));
  const told = $derived(toldHint(snapshot.current));
  let showsOdds = $state(false);
  let stepper: Stepper | undefined = $state();

  const odds = useRequest('odds', () => (showsOdds && view.start === null ? view : undefined));
  const oddsView = $derived(odds.answer && { ...board, chances: odds.answer.chances });
  const telling = useTelling(
    () => board,
    () => (told ? hintScenes(board, told.hint, told.stage, language) : []),
    () => stepOf(snapshot.current),
  );

  $effect(() => {
    const { shown } = telling;
    const light = untrack(() => onlight);
    const noteOf = oddsView ? withOdds(shown?.noteOf, oddsView, language) : shown?.noteOf;
    light(noteOf && { noteOf, spotlight: shown?.spotlight ?? [] });
    return () => light(undefined);
  });

  function ask({ timeStamp: at }: Event): void {
    session.hintActor.send({ type: 'ask', at });
  }

  const focusOnward = (): void => (stepper && telling.count > 1 ? stepper.focus() : onclose());

  function retry(event: Event): void {
    onclose();
    ask(event);
  }

  function switchOdds({ timeStamp: at }: Event): void {
    showsOdds = !showsOdds;
    if (showsOdds) session.gameActor.send({ type: 'odds', at });
  }

  function close(): void {
    onclose();
    session.hintActor.send({ type: 'close' });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so keys must reach it) -->
<div class={['telling', { paused: session.isPaused }]} tabindex="0">
  <Explanation shown={telling.shown} request={snapshot.current.context.presses} />
  {#if snapshot.current.matches('thinking')}<p class="muted thinking">{t.thinking}</p>{/if}
  {#if snapshot.current.matches('off') && !showsOdds}<p class="muted">{t.again}</p>{/if}
  {#if snapshot.current.matches('failed')}
    <Failure onretry={retry} />
  {:else if odds.hasFailed}
    <Failure onretry={odds.retry} />
  {/if}
  {#if odds.answer?.status === 'partial'}<p class="muted">{t.oddsUnknown}</p>{/if}
  {#if oddsView}<p class="muted" data-testid="odds-legend">{oddsLegend(oddsView, language)}</p>{/if}
</div>
<div class={['actions', { paused: session.isPaused }]}>
  <div class="onward">
    {#if told && told.stage < 3 && told.hint.kind !== 'unknown'}
      <button class="primary" onclick={ask} {@attach handOnFocus(focusOnward)}>
        {told.stage === 2 && told.hint.kind === 'guess' ? t.whichGuess : t.more[told.stage - 1]}
      </button>
    {/if}
    <Stepper
      step={telling.step}
      count={telling.count}
      onstep={(to) => (telling.step = to)}
      onleave={onclose}
      bind:this={stepper}
    />
  </div>
  <button class="odds" aria-pressed={showsOdds} onclick={switchOdds}>{t.odds}</button>
  <button class="quiet close" aria-label={playText[language].hideCoach} onclick={close}>
    <Icon icon={X} />
  </button>
</div>

<style>
  .close {
    visibility: visible;
  }

  .paused {
    visibility: hidden;
  }

  div.actions {
    flex-wrap: nowrap;
  }

  .onward {
    flex: 1 1 0;
  }

  .onward button,
  div.actions > button.odds {
    flex: 0 1 auto;
    padding: 0 var(--space-m);
    font-size: var(--text-s);
  }

  @container (max-width: 300px) {
    .onward button,
    div.actions > button.odds {
      padding: 0 var(--space-s);
    }
  }

  div.actions > button.close {
    min-width: var(--control);
    flex: none;
    padding: 0;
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
