<script lang="ts">
  import { RULE_SETS } from '#lib/core/rules.ts';
  import { playerKey, type Filter } from '#lib/progress/history.ts';
  import { boardKey } from '#lib/record/record.ts';
  import { byKind } from '#lib/progress/statistics.ts';
  import { LABELS } from '#lib/record/labels.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { boardName, historyText } from '#lib/text/history.ts';
  import { terms } from '#lib/text/terms.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    games: readonly Summary[];
    filter: Filter;
    onchange: (filter: Filter) => void;
  }

  const { games, filter, onchange }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(historyText[language]);
  const { board, rules, ruleSets, labels } = $derived(terms[language]);
  const boards = $derived(
    Object.fromEntries(byKind(games).map(([game]) => [boardKey(game), boardName(game, language)])),
  );
  const players = $derived(
    Object.fromEntries(
      games
        .filter(({ player }) => player !== undefined)
        .map((game) => [playerKey(game), game.player || t.unnamed]),
    ),
  );
</script>

{#snippet choice(name: keyof Filter, label: string, options: (readonly [string, string])[])}
  <select
    aria-label={label}
    class={{ set: filter[name] !== '' }}
    bind:value={() => filter[name], (value) => onchange({ ...filter, [name]: value })}
  >
    <option value="">{filter[name] ? t.all : label}</option>
    {#each options as [value, text] (value)}<option {value}>{text}</option>{/each}
  </select>
{/snippet}

<div class="row">
  {@render choice('board', board, Object.entries(boards))}
  {@render choice(
    'ruleSet',
    rules,
    RULE_SETS.map((name) => [name, ruleSets[name]]),
  )}
  {@render choice('result', t.result, Object.entries(t.results))}
  {@render choice('label', t.label, [
    ['unaided', t.unaided],
    ['noFlags', t.noFlags],
    ...LABELS.map((name) => [name, labels[name]] as const),
  ])}
  {#if Object.keys(players).length > 0}
    {@render choice('player', t.player, Object.entries({ me: t.me, ...players }))}
  {/if}
</div>

<style>
  div {
    margin-bottom: var(--space-s);
  }

  select {
    flex: none;
    max-width: 11rem;
    field-sizing: content;
  }

  div select.set {
    border-color: var(--accent);
    background-color: var(--soft);
  }
</style>
