<script lang="ts">
  import { makeRules, RULE_SETS, ruleSetOf, startsWithOpening } from '#lib/core/rules.ts';
  import { PRESET_NAMES, presetOf, PRESETS } from '#lib/core/spec.ts';
  import { specLabel } from '#lib/text/numbers.ts';
  import { playText } from '#lib/text/play.ts';
  import { terms } from '#lib/text/terms.ts';
  import SpecForm from './SpecForm.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';

  const session = useSession();
  const t = $derived(terms[preferences.language]);
  const preset = $derived(presetOf(session.game.board));
  const ruleSet = $derived(ruleSetOf(session.game.header.rules));
  const { noGuess } = $derived(session.game.header.rules);
  const opening = $derived(
    startsWithOpening(makeRules(ruleSet, { ...preferences.settings, noGuess })),
  );
  let isCustomOpen = $state(false);
</script>

<div class="picker">
  <div role="group" aria-label={t.board}>
    {#each PRESET_NAMES as name (name)}
      <button
        class="quiet"
        aria-pressed={preset === name}
        title={specLabel(PRESETS[name])}
        onclick={() => session.newGame({ board: PRESETS[name] })}
      >
        {t.presets[name]}
      </button>
    {/each}
    <button class="quiet" aria-pressed={!preset} onclick={() => (isCustomOpen = session.isReady)}>
      {t.custom}
    </button>
  </div>
  <div class="rules">
    <div role="group" aria-label={t.rules}>
      {#each RULE_SETS as name (name)}
        <button
          class="quiet"
          aria-pressed={ruleSet === name}
          onclick={() => session.newGame({ ruleSet: name })}
        >
          {t.ruleSets[name]}
        </button>
      {/each}
    </div>
    <div role="group">
      <button
        class="quiet"
        aria-pressed={noGuess}
        title={playText[preferences.language].aboutNoGuess}
        onclick={() => session.newGame({ noGuess: !noGuess })}
      >
        {t.noGuess}
      </button>
    </div>
  </div>
</div>

{#if isCustomOpen}
  <SpecForm
    title={playText[preferences.language].customBoard}
    spec={session.game.board}
    {opening}
    onsubmit={(board) => session.newGame({ board })}
    onclose={() => (isCustomOpen = false)}
  />
{/if}

<style>
  .picker,
  .rules {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 8px;
  }

  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--well);
  }

  button {
    min-height: 28px;
    padding: 0 clamp(0.35rem, 1.7vw, 0.75rem);
    font-size: 0.82rem;
  }

  /* A bolder label would be wider, and shift the row under the pointer. */
  button.quiet[aria-pressed='true'] {
    font-weight: inherit;
  }
</style>
