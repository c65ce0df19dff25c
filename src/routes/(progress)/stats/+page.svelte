<script lang="ts">
  import { page } from '$app/state';
  import { useAdvice } from '#lib/app/advice.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { importedNames } from '#lib/progress/claims.ts';
  import { isFinished, mainKind, ownGames } from '#lib/progress/own-games.ts';
  import { byKind, kindOf, statisticsOf } from '#lib/progress/statistics.ts';
  import { isAssisted } from '#lib/record/labels.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { historyText } from '#lib/text/history.ts';
  import Page from '#lib/ui/shell/Page.svelte';
  import { chosen, type Chosen } from '../chosen.svelte.ts';
  import Claims from '../Claims.svelte';
  import Invitation from '../Invitation.svelte';
  import Tabs from '../Tabs.svelte';
  import { progressText, shortKindName } from '../text.ts';
  import type { Snapshot } from './$types';
  import Findings from './Findings.svelte';
  import SendBackup from './SendBackup.svelte';
  import { statisticsText } from './text/statistics.ts';

  const sourceOf = ({ origin }: Summary): Chosen['source'] =>
    origin === 'import' ? 'imported' : 'here';

  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const { claimedNames } = $derived(preferences.settings);
  const t = $derived(statisticsText[language]);
  const tab = $derived(
    !import.meta.env.SSR && page.url.searchParams.has('details') ? 'details' : 'overview',
  );
  const all = $derived(stored.list ?? []);
  const own = $derived(ownGames(all, claimedNames));
  const everyGame = $derived(own.filter(isFinished));
  const kinds = $derived(byKind(own).filter((kind) => kind.some(isFinished)));
  const gamesOf = (kind?: string): Summary[] | undefined =>
    kinds.find(([game]) => kindOf(game) === kind);
  const ofKind = $derived(gamesOf(chosen.current.kind) ?? gamesOf(mainKind(own)) ?? []);
  const hasBothSources = $derived(new Set(ofKind.filter(isFinished).map(sourceOf)).size > 1);
  const source = $derived(hasBothSources ? chosen.current.source : undefined);
  const games = $derived(source ? ofKind.filter((game) => sourceOf(game) === source) : ofKind);
  const unaided = $derived(games.filter((game) => !isAssisted(game)));
  const hasUnaided = $derived(unaided.some(isFinished));
  // Someone who has only played with help should still see their games.
  const withAssisted = $derived(!hasUnaided || chosen.current.withAssisted === true);
  const statistics = $derived(statisticsOf(withAssisted ? games : unaided));
  const adviser = useAdvice(() => stored.list && statistics.played, {
    reviewsAll: true,
    hasPath: () => chosen.current.path && chosen.current.path === 'with',
  });
  const { insights } = adviser;
  const unclaimed = $derived(importedNames(all, claimedNames).filter((name) => !name.isClaimed));

  /** What was chosen on the page comes back with Back and after a reload. */
  export const snapshot: Snapshot<Chosen> = {
    capture: () => chosen.current,
    restore: (kept) => (chosen.current = kept),
  };
</script>

<Page title={progressText[language].title}>
  {#snippet tools()}
    {#if games.length > 0}
      <select
        aria-label={t.category}
        bind:value={() => kindOf(games[0]), (kind) => (chosen.current = { kind })}
      >
        {#each kinds as [game] (kindOf(game))}
          <option value={kindOf(game)}>{shortKindName(game, language)}</option>
        {/each}
      </select>
    {/if}
    {#if stored.list?.length !== 0}<Tabs current={tab} />{/if}
  {/snippet}
  {#if !stored.list || !insights.reviews}
    <p class="muted">{historyText[language].loading}</p>
  {:else if games.length > 0}
    <Findings {tab} {statistics} {adviser} {everyGame} reviews={insights.reviews}>
      {#if hasBothSources}
        <select
          aria-label={t.source}
          bind:value={
            () => source ?? '',
            (value) => (chosen.current = { kind: chosen.current.kind, source: value || undefined })
          }
        >
          <option value="">{t.sources.all}</option>
          <option value="here">{t.sources.here}</option>
          <option value="imported">{t.sources.imported}</option>
        </select>
      {/if}
      {#if hasUnaided && unaided.length < games.length}
        <label class="check">
          <input
            type="checkbox"
            role="switch"
            bind:checked={
              () => withAssisted,
              (value) => (chosen.current = { ...chosen.current, withAssisted: value })
            }
          />
          {t.withAssisted}
        </label>
      {/if}
    </Findings>
    <SendBackup />
  {:else if unclaimed.length > 0}
    <section class="card"><Claims games={all} names={unclaimed} /></section>
  {:else}
    <Invitation text={t.empty} />
  {/if}
</Page>

<style>
  /* Where it has no room beside the title, it takes a row of its own. */
  select {
    field-sizing: content;
  }

  @media (max-width: 699px) {
    select {
      max-width: calc(100% - var(--control));
      margin: 6px var(--control) 6px 0;
      padding-left: var(--space-m);
      font-size: var(--text-s);
    }
  }
</style>
