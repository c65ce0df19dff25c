<script lang="ts">
  import { RULE_SETS } from '#lib/core/rules.ts';
  import { boardKey, playerKey, type Filter } from '#lib/progress/history.ts';
  import { byCategory } from '#lib/progress/statistics.ts';
  import { LABELS } from '#lib/record/labels.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { boardName, historyText } from '#lib/text/history.ts';
  import { terms } from '#lib/text/terms.ts';
  import Choice from '../kit/Choice.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  let { games, filter = $bindable() }: { games: readonly Summary[]; filter: Filter } = $props();
  const { language } = $derived(preferences);
  const t = $derived(historyText[language]);
  const { board, rules, ruleSets, labels } = $derived(terms[language]);
  const all = $derived(['', t.all] as const);
  const boards = $derived(
    Object.entries(
      Object.fromEntries(
        byCategory(games).map(([game]) => [boardKey(game), boardName(game, language)]),
      ),
    ),
  );
  const players = $derived(
    Object.entries(
      Object.fromEntries(
        games
          .filter(({ player }) => player !== undefined)
          .map((game) => [playerKey(game), game.player || t.unnamed]),
      ),
    ),
  );
  const results = $derived(Object.entries(t.results) as [Summary['result'], string][]);
</script>

<div class="row">
  <Choice label={board} bind:value={filter.board} options={[all, ...boards]} />
  <Choice
    label={rules}
    bind:value={filter.ruleSet}
    options={[all, ...RULE_SETS.map((name) => [name, ruleSets[name]] as const)]}
  />
  <Choice label={t.result} bind:value={filter.result} options={[all, ...results]} />
  <Choice
    label={t.label}
    bind:value={filter.label}
    options={[all, ['unaided', t.unaided], ...LABELS.map((name) => [name, labels[name]] as const)]}
  />
  {#if players.length > 0}
    <Choice label={t.player} bind:value={filter.player} options={[all, ['me', t.me], ...players]} />
  {/if}
</div>
