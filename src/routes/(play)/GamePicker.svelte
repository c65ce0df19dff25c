<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { makeRules, ruleSetOf, startsWithOpening } from '#lib/core/rules.ts';
  import { PRESET_NAMES, presetOf, PRESETS } from '#lib/core/spec.ts';
  import { specLabel } from '#lib/text/numbers.ts';
  import { playText } from '#lib/text/play.ts';
  import { terms } from '#lib/text/terms.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';

  const session = useSession();
  const t = $derived({ ...terms[preferences.language], ...playText[preferences.language] });
  const preset = $derived(presetOf(session.game.board));
  const ruleSet = $derived(ruleSetOf(session.game.header.rules));
  const { noGuess, guesses } = $derived(session.game.header.rules);
  const guessing = $derived(noGuess ? t.noGuess : guesses && t.fairModes[guesses]);
  const mode = $derived(
    [(ruleSet === 'tuanzi' || !guessing) && t.ruleSets[ruleSet], guessing]
      .filter(Boolean)
      .join(' · '),
  );
  const opening = $derived(
    startsWithOpening(makeRules(ruleSet, { ...preferences.settings, noGuess })),
  );
  let dialog: 'custom' | 'mode' | undefined = $state();

  const open = (name: typeof dialog): void => void (dialog = session.isReady ? name : undefined);
</script>

<div class="picker">
  <div class="segments" role="group" aria-label={t.board}>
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
    <button class="quiet" aria-pressed={!preset} onclick={() => open('custom')}>{t.custom}</button>
  </div>
  <button
    class={['mode', { unusual: guessing || ruleSet === 'tuanzi' }]}
    aria-label="{t.mode}: {mode}"
    aria-haspopup="dialog"
    title={mode}
    onclick={() => open('mode')}
  >
    <Icon name="mode" /><span>{mode}</span>
  </button>
</div>

{#if !import.meta.env.SSR && dialog === 'custom'}
  <OnDemand
    load={() => import('./SpecForm.svelte')}
    props={{
      title: t.customBoard,
      spec: session.game.board,
      opening,
      onsubmit: (board) => session.newGame({ board }),
      onclose: () => open(undefined),
    }}
  />
{:else if !import.meta.env.SSR && dialog === 'mode'}
  <OnDemand load={() => import('./ModeDialog.svelte')} props={{ onclose: () => open(undefined) }} />
{/if}

<style>
  .picker {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: clamp(3px, 1vw, 8px);
    white-space: nowrap;
  }

  button {
    padding: 0 clamp(2px, 1.3vw - 2px, 0.75rem);
    font-size: clamp(0.74rem, 3.3vw, 0.84rem);
  }

  /* As wide whatever it says, so that the row never shifts. */
  .mode {
    width: 8.5rem;
  }

  .mode span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .unusual {
    border-color: var(--accent);
    color: var(--accent);
  }

  @media (max-width: 559px), (max-width: 779px) and (max-height: 500px) {
    .mode {
      width: 44px;
    }

    .mode span {
      display: none;
    }
  }
</style>
