<script lang="ts">
  import { inbox } from '#lib/app/inbox.svelte.ts';
  import type { Snapshot } from './$types';
  import { useInsights } from './insights.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { isClaimed } from '#lib/progress/claims.ts';
  import { byKind, countsInStatistics, kindOf, statisticsOf } from '#lib/progress/statistics.ts';
  import { isAssisted } from '#lib/record/labels.ts';
  import { historyText, kindName } from '#lib/text/history.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { statisticsText } from './text/statistics.ts';
  import Choice from '#lib/ui/kit/Choice.svelte';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import Tabs from '../Tabs.svelte';
  import Claims from '../Claims.svelte';
  import Overview from './Overview.svelte';

  interface Chosen {
    readonly kind?: string;
    readonly withAssisted?: boolean;
    readonly path?: 'with' | 'without';
  }

  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const { claimedNames } = $derived(preferences.settings);
  const t = $derived(statisticsText[language]);
  const all = $derived(stored.list ?? []);
  const own = $derived(
    all.filter((game) => countsInStatistics(game) || isClaimed(game, claimedNames)),
  );
  const everyGame = $derived(own.filter(({ result }) => result !== 'unfinished'));
  const groups = $derived(byKind(own));
  const hasImports = $derived(all.some(({ origin }) => origin === 'import'));
  let chosen: Chosen = $state.raw({});
  let areClaimsOpen: boolean | undefined = $state();
  const games = $derived(
    groups.find(([game]) => kindOf(game) === chosen.kind) ?? groups.at(0) ?? [],
  );
  const unaided = $derived(games.filter((game) => !isAssisted(game)));
  // Someone who has only played with help should still see their games.
  const withAssisted = $derived(
    chosen.withAssisted ?? unaided.every(({ result }) => result === 'unfinished'),
  );
  const statistics = $derived(statisticsOf(withAssisted ? games : unaided));
  const insights = useInsights(() => statistics.played);

  /** What was chosen on the page comes back with Back and after a reload. */
  export const snapshot: Snapshot<Chosen> = {
    capture: () => chosen,
    restore: (kept) => (chosen = kept),
  };

  function showClaimed(): void {
    const claimed = groups.find(([game]) => game.origin === 'import');
    chosen = { kind: claimed && kindOf(claimed[0]) };
    // There may be more names to claim.
    areClaimsOpen = true;
  }
</script>

{#snippet importing()}
  <FilePicker label={historyText[language].import} onpick={inbox.receive} />
{/snippet}

<Page title={shellText[language].pages.stats}>
  {#snippet tools()}<Tabs current="overview" />{/snippet}
  {#if !stored.list || !insights.reviews}
    <section class="card"><p>{historyText[language].loading}</p></section>
  {:else}
    <section class={everyGame.length === 0 ? 'card' : 'choices'}>
      {#if groups.length > 0}
        <div class="row">
          <Choice
            label={t.category}
            bind:value={() => kindOf(games[0]), (kind) => (chosen = { kind })}
            options={groups.map(([game]) => [kindOf(game), kindName(game, language)])}
          />
          {#if unaided.length < games.length}
            <label class="check">
              <input
                type="checkbox"
                bind:checked={
                  () => withAssisted, (value) => (chosen = { ...chosen, withAssisted: value })
                }
              />
              {t.withAssisted}
            </label>
          {/if}
        </div>
      {/if}
      {#if everyGame.length === 0}
        <p>{t.empty}</p>
        <p>{hasImports ? t.claimBelow : t.howToClaim}</p>
        {#if !hasImports}{@render importing()}{/if}
      {/if}
      <Claims
        games={all}
        bind:isOpen={() => areClaimsOpen ?? everyGame.length === 0, (is) => (areClaimsOpen = is)}
        onclaim={showClaimed}
      />
    </section>
    {#if everyGame.length > 0}
      <Overview
        {statistics}
        {insights}
        {everyGame}
        reviews={insights.reviews}
        isImported={games[0].origin === 'import'}
        path={chosen.path}
        onpath={(path) => (chosen = { ...chosen, path })}
      />
      {#if !hasImports}<p class="muted">{t.howToClaim}</p>
        <div>{@render importing()}</div>{/if}
    {/if}
  {/if}
</Page>

<style>
  .row {
    align-items: end;
    column-gap: 1.5rem;
    max-width: 100%;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0 1.5rem;
  }

  .choices > :global(details[open]) {
    width: 100%;
  }
</style>
