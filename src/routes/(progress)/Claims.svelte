<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { withClaims } from '#lib/formats/settings.ts';
  import { importedNames } from '#lib/progress/claims.ts';
  import { sumOf } from '#lib/core/numbers.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { historyText } from '#lib/text/history.ts';
  import { claimsText } from './text.ts';

  interface Props {
    games: readonly Summary[];
    isOpen?: boolean;
    onclaim?: () => void;
  }

  const NAMES_AT_ONCE = 12;

  let { games, isOpen = $bindable(false), onclaim }: Props = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(claimsText[language]);
  const names = $derived(importedNames(games, settings.claimedNames));
  const unclaimed = $derived(names.filter(({ isClaimed }) => !isClaimed));
  const claimed = $derived(names.filter(({ isClaimed }) => isClaimed));
  let listed = $state(NAMES_AT_ONCE);
  let summary: HTMLElement | undefined = $state();
  const id = $props.id();

  function claim(more: readonly string[]): void {
    preferences.change(withClaims(settings, more, true, Date.now()));
    onclaim?.();
    if (unclaimed.length > 0) return;
    isOpen = false;
    summary?.focus();
  }

  const release = (name: string): void =>
    preferences.change(withClaims(settings, [name], false, Date.now()));
</script>

{#if names.length > 0}
  <details bind:open={isOpen} data-testid="claims">
    <summary bind:this={summary}>
      {claimed.length > 0
        ? t.claimed(sumOf(claimed, (one) => one.games))
        : t.unclaimed(sumOf(unclaimed, (one) => one.games))}
    </summary>
    {#if isOpen}
      <p class="muted">{t.note}</p>
      {#if unclaimed.length > 1}
        <button onclick={() => claim(unclaimed.map(({ name }) => name))}>
          {t.claimAll(names.length)}
        </button>
      {/if}
      <ul>
        {#each names.slice(0, listed) as { name, games: count, isClaimed }, index (name)}
          <li>
            <span id="{id}-{index}">
              <b><bdi>{name || historyText[language].unnamed}</bdi></b>
              <span class="muted">{isClaimed ? t.yours(count) : t.games(count)}</span>
            </span>
            <button
              aria-describedby="{id}-{index}"
              onclick={() => (isClaimed ? release(name) : claim([name]))}
            >
              {isClaimed ? t.release : t.claim}
            </button>
          </li>
        {/each}
      </ul>
      {#if names.length > listed}
        <p><button onclick={() => (listed *= 2)}>{historyText[language].more}</button></p>
      {/if}
    {/if}
  </details>
{/if}

<style>
  summary {
    padding-block: calc((var(--control) - 1.5rem) / 2);
    font-size: 0.9rem;
    line-height: 1.5rem;
    cursor: pointer;
  }

  p {
    margin: 0 0 0.5rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: 0 1.5rem;
    margin: 0.5rem 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }

  li > span {
    display: grid;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  li button {
    flex: none;
  }
</style>
