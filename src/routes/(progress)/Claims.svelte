<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sumOf } from '#lib/core/numbers.ts';
  import { withClaims } from '#lib/formats/settings.ts';
  import { isClaimed, type ImportedName } from '#lib/progress/claims.ts';
  import { mainKind } from '#lib/progress/own-games.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { historyText } from '#lib/text/history.ts';
  import { chosen } from './chosen.svelte.ts';
  import { claimsText } from './text.ts';

  interface Props {
    games: readonly Summary[];
    /** Those to ask about. */
    names: readonly ImportedName[];
  }

  const { games, names }: Props = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(claimsText[language]);
  const { unnamed } = $derived(historyText[language]);
  const open = $derived(names.filter((one) => !one.isClaimed).map(({ name }) => name));
  const asked = $derived(names.filter(({ name }) => open.length === 0 || open.includes(name)));
  const count = $derived(sumOf(asked, (one) => one.games));
  let touched: readonly string[] | undefined = $state.raw();
  const ticked = $derived(open.filter((name) => touched?.includes(name) ?? true));

  function tick(name: string, isOn: boolean): void {
    touched = isOn ? [...ticked, name] : ticked.filter((other) => other !== name);
  }

  async function leadOn(): Promise<void> {
    const mine = open.length > 0 ? ticked : names.map(({ name }) => name);
    chosen.current = { kind: mainKind(games.filter((one) => isClaimed(one, mine))) };
    if (open.length > 0) preferences.change(withClaims(settings, mine, true, Date.now()));
    await goto(resolve('/stats/'));
  }
</script>

<div class="claims" data-testid="claims">
  <h2>{open.length > 0 ? t.ask(count) : t.claimed(count)}</h2>
  {#if open.length > 0}
    <details class="fold">
      <summary><bdi>{t.under(open[0] || unnamed, open.length - 1)}</bdi></summary>
      <div class="row names">
        {#if open.length > 2}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={
                () => ticked.length === open.length, (isOn) => (touched = isOn ? open : [])
              }
            />
            <b>{t.all(open.length)}</b>
          </label>
        {/if}
        {#each asked as { name, games: own } (name)}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => ticked.includes(name), (isOn) => tick(name, isOn)}
            />
            <bdi>{name || unnamed}</bdi>
            {#if asked.length > 1}<span class="muted">{own}</span>{/if}
          </label>
        {/each}
      </div>
    </details>
  {/if}
  <button class="primary large" disabled={open.length > 0 && ticked.length === 0} onclick={leadOn}>
    {open.length > 0 ? t.claim : t.see}
  </button>
</div>

<style>
  .claims {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--space-xl);
  }

  h2 {
    margin: var(--space-xs) 0;
    font-size: var(--text-xl);
    font-weight: 900;
  }

  details.fold > summary {
    justify-content: start;
    gap: var(--space-xs);
    overflow-wrap: anywhere;
  }

  .names {
    gap: 0 var(--space-l);
    max-height: 14rem;
    margin: calc(var(--space-xs) * -1);
    padding: var(--space-xs);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  @media (min-width: 700px) {
    .claims {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    details {
      grid-area: 2 / 1;
    }

    button {
      grid-area: 1 / 2 / 3;
      align-self: start;
    }
  }
</style>
