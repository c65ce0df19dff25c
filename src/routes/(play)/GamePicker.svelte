<script lang="ts">
  import { SlidersHorizontal } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { makeRules, ruleSetOf, startsWithOpening } from '#lib/core/rules.ts';
  import { PRESET_NAMES, presetOf, PRESETS } from '#lib/core/spec.ts';
  import { specLabel } from '#lib/text/numbers.ts';
  import { playText } from '#lib/text/play.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { terms } from '#lib/text/terms.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';

  const session = useSession();
  const t = $derived({ ...terms[preferences.language], ...playText[preferences.language] });
  const preset = $derived(presetOf(session.game.board));
  const { grid } = $derived(session.game.board);
  const ruleSet = $derived(ruleSetOf(session.game.header.rules));
  const { noGuess, guesses, flagChords } = $derived(session.game.header.rules);
  /** The modes that have no control of their own in the bar. */
  const named = $derived(
    [
      ruleSet === 'tuanzi' && t.ruleSets.tuanzi,
      guesses && t.fairModes[guesses],
      flagChords && t.flagChords,
    ].filter(Boolean),
  );
  const mode = $derived(
    [...named, noGuess && t.noGuess].filter(Boolean).join(' · ') || t.ruleSets.classic,
  );
  const { origin } = $derived(session.game.header);
  const disabled = $derived(!session.isReady);
  const opening = $derived(
    startsWithOpening(makeRules(ruleSet, { ...preferences.settings, noGuess })),
  );
  let dialog: 'custom' | 'mode' | undefined = $state();

  const open = (name: typeof dialog): void => void (dialog = name);

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const name = PRESET_NAMES.find((one) => one === select.value);
    if (name) return session.newGame({ board: PRESETS[name] });
    select.value = preset ?? '';
    open('custom');
  }
</script>

<div class="bar">
  {#if origin.kind === 'daily'}
    <strong>{shellText[preferences.language].pages.daily}</strong>
    <span class="muted">{origin.day}{origin.isLate ? ` · ${t.archive}` : ''}</span>
  {:else}
    <select aria-label={t.board} value={preset ?? ''} {disabled} onchange={pick}>
      {#each PRESET_NAMES as name (name)}<option value={name}>{t.presets[name]}</option>{/each}
      {#if !preset}<option value="">
          {grid ? t.grids[grid] : specLabel(session.game.board)}
        </option>{/if}
      <option value="custom">{t.custom}…</option>
    </select>
    <div class="segments" role="group" aria-label={t.board}>
      {#each PRESET_NAMES as name (name)}
        <button
          aria-pressed={preset === name}
          title={specLabel(PRESETS[name])}
          {disabled}
          onclick={() => session.newGame({ board: PRESETS[name] })}
        >
          {t.presets[name]}
        </button>
      {/each}
      <button aria-pressed={!preset} {disabled} onclick={() => open('custom')}>
        {grid ? t.grids[grid] : t.custom}
      </button>
    </div>
    <label class="check">
      <input
        type="checkbox"
        role="switch"
        {disabled}
        bind:checked={
          () => noGuess, (isOn) => session.newGame({ noGuess: isOn, guesses: 'ordinary' })
        }
      />
      {t.noGuessing}
    </label>
    <button
      class={['quiet mode', { named: named.length > 0 }]}
      aria-label="{t.mode}: {mode}"
      aria-haspopup="dialog"
      title={t.mode}
      {disabled}
      onclick={() => open('mode')}
    >
      <Icon icon={SlidersHorizontal} />{#if named.length > 0}<span>{named.join(' · ')}</span>{/if}
    </button>
  {/if}
</div>

{#if !import.meta.env.SSR && dialog === 'custom'}
  <OnDemand
    isDialog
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
  <OnDemand
    isDialog
    load={() => import('./ModeDialog.svelte')}
    props={{ onclose: () => open(undefined) }}
  />
{/if}

<style>
  /* The menu's button stands in its right corner. */
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-s);
    padding: 0 52px 0 var(--space-m);
  }

  strong {
    font-size: var(--text-l);
    font-weight: 900;
  }

  /* As wide whatever it says, so that the row never shifts. */
  select {
    flex: none;
    width: clamp(6.9rem, 34vw, 8.5rem);
    padding: 0 1.5rem 0 var(--space-m);
    background-position:
      right 0.95rem center,
      right calc(0.95rem - 5px) center;
    font-size: var(--text-s);
  }

  label {
    gap: 6px;
    font-size: var(--text-s);
    font-weight: 700;
  }

  .mode {
    flex: none;
    margin-left: auto;
    padding: 0;
    color: var(--muted);
  }

  .named {
    color: var(--accent);
  }

  .segments {
    display: none;
  }

  @media (max-width: 899px), (max-height: 500px) {
    .named {
      flex: 0 1 auto;
      padding: 0 6px;
      background: var(--soft);
      font-size: var(--text-xs);
      line-height: 1;
    }

    .named :global(svg) {
      display: none;
    }
  }

  @media (max-height: 500px) and (min-width: 560px) {
    label {
      white-space: nowrap;
    }
  }

  @media (min-width: 900px) and (min-height: 501px) {
    .bar {
      justify-content: center;
      gap: var(--space-l);
      padding: 0 0 var(--space-s);
    }

    select {
      display: none;
    }

    .segments {
      display: flex;
    }

    label {
      gap: var(--space-s);
      font-size: 0.94rem;
      white-space: nowrap;
    }

    /* Its words hang out to the right, and so move nothing. */
    .mode {
      position: relative;
      margin: 0;
    }

    .mode span {
      position: absolute;
      left: 100%;
      white-space: nowrap;
    }
  }
</style>
