<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { shownCells } from '#lib/core/board.ts';
  import { cellsShowing, EXPLODED } from '#lib/core/cell.ts';
  import { recordOf } from '#lib/machine/game-context.ts';
  import { verdictText } from '#lib/text/coach/verdicts.ts';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import { handOnFocus } from '#lib/ui/kit/focus.ts';
  import DrillLink from '#lib/ui/coach/DrillLink.svelte';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import Stepper from '#lib/ui/coach/Stepper.svelte';
  import { useTelling } from '#lib/ui/coach/telling.svelte.ts';
  import { verdictScenes, withMinesDimmed } from './verdict-view.ts';

  interface Props {
    /** False where the result has another headline. */
    isHeadline: boolean;
    onlight: (lighting: Lighting | undefined) => void;
  }

  const { isHeadline, onlight }: Props = $props();
  const { game } = useSession();
  const { language } = $derived(preferences);
  const record = recordOf(game);
  const cells = shownCells(game.board, record.rules);
  const verdict = useRequest('verdict', () => record);
  const telling = useTelling(
    () => record,
    () => (verdict.answer ? verdictScenes(record, verdict.answer, language) : []),
  );
  const isAvoidable = $derived(
    record.origin.kind !== 'practice' &&
      verdict.answer !== undefined &&
      ('argument' in verdict.answer
        ? verdict.answer.argument !== undefined
        : 'isPoorer' in verdict.answer && verdict.answer.isPoorer),
  );
  let stepper: Stepper | undefined = $state();
  let why: HTMLElement | undefined = $state();

  $effect(() => {
    const { shown, step } = telling;
    const light = untrack(() => onlight);
    if (!shown || !verdict.answer) return;
    light({
      noteOf: withMinesDimmed(shown.noteOf, record, cells, verdict.answer),
      spotlight: [...(step === 0 ? cellsShowing(cells, EXPLODED) : []), ...shown.spotlight],
    });
    return () => light(undefined);
  });
</script>

<div class={['verdict', { leading: isHeadline && telling.step === 0 }]} data-testid="verdict">
  <!-- Before the words, so that it stays put while they change. -->
  <div class="onward">
    {#if telling.step > 0}
      <Stepper
        step={telling.step}
        count={telling.count}
        onstep={(to) => (telling.step = to)}
        onleave={() => why?.focus()}
        bind:this={stepper}
      />
    {:else if telling.count > 1}
      <button
        onclick={() => (telling.step = 1)}
        bind:this={why}
        {@attach handOnFocus(() => stepper?.focus())}
      >
        {verdictText[language].why}
      </button>
    {/if}
  </div>
  <Explanation shown={telling.shown} />
  {#if isAvoidable && telling.step === 0}<DrillLink
      weakness="mistake"
      game={record}
      --link-height="24px"
    />{/if}
  {#if verdict.hasFailed}<Failure onretry={verdict.retry} />{/if}
</div>

<style>
  .verdict {
    display: contents;
  }

  /* Why the game was lost is the headline. */
  .leading :global([data-testid='explanation']) {
    font-size: clamp(var(--text-m), 5.6cqh, var(--text-l));
    font-weight: 800;
    line-height: 1.3;
    text-wrap: balance;
  }

  .onward {
    grid-area: 1 / 1;
    justify-self: end;
  }

  button {
    padding: 0 0.6rem;
    font-size: 0.84rem;
  }
</style>
