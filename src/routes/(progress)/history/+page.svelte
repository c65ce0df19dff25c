<script lang="ts">
  import { Ellipsis, ListFilter } from 'lucide';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { download } from '#lib/platform/download.ts';
  import { deleteGame } from '#lib/platform/storage/library.ts';
  import { currentDay, currentTime } from '#lib/platform/today.ts';
  import { importedNames } from '#lib/progress/claims.ts';
  import { streakCuts } from '#lib/progress/daily.ts';
  import {
    FIRST_VIEW,
    isRestart,
    latestGame,
    NO_FILTER,
    offeredFilter,
    passes,
    sorted,
    type HistoryView,
  } from '#lib/progress/history.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { sortableDay } from '#lib/text/dates.ts';
  import { categoryName, historyCsv, historyText, playedAt } from '#lib/text/history.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Receipts from '#lib/ui/shell/Receipts.svelte';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';
  import { inbox } from '#lib/app/inbox.svelte.ts';
  import { notices } from '#lib/app/notices.svelte.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { readBests, useSession } from '#lib/app/session.svelte.ts';
  import Tabs from '../Tabs.svelte';
  import Claims from '../Claims.svelte';
  import Invitation from '../Invitation.svelte';
  import { claimsText, progressText } from '../text.ts';
  import NamesDialog from './NamesDialog.svelte';
  import type { Snapshot } from './$types';
  import BestTimes from './BestTimes.svelte';
  import Filters from './Filters.svelte';
  import GameTable from './GameTable.svelte';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';

  const session = useSession();
  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const t = $derived(historyText[language]);
  let view: HistoryView = $state.raw(FIRST_VIEW);
  /** Where the page was left. It is too short to go back there until the games are read. */
  let scrolledTo = $state(0);
  let doomed: Summary | undefined = $state.raw();
  let showsNames = $state(false);
  let showsActions = $state(false);
  /** Until the button is pressed, the filters show if any is set. */
  let wantsFilters: boolean | undefined = $state();

  const all = $derived(stored.list ?? []);
  const names = $derived(importedNames(all, preferences.settings.claimedNames));
  /** The names in the files that have just been read. */
  const arrived = $derived.by(() => {
    const players = new Set(inbox.context.receipts.map(({ player }) => player));
    return names.filter(({ name }) => players.has(name));
  });
  const wanted = $derived(view.filter);
  const filter = $derived(offeredFilter(wanted, all));
  const filtersSet = $derived(Object.values(filter).filter(Boolean).length);
  const showsFilters = $derived(wantsFilters ?? (filtersSet > 0 || view.showsRestarts));
  const matching = $derived(all.filter((game) => passes(game, filter)));
  const latest = $derived(latestGame(all));
  // A game that may be waiting for its second move is no restart.
  const waiting = $derived([session.game.header.id, session.app.context.left, latest?.id]);
  const unfolded = $derived.by(() => {
    const ids = waiting;
    return matching.filter((game) => !isRestart(game) || ids.includes(game.id));
  });
  const restarts = $derived(matching.length - unfolded.length);
  const games = $derived(view.showsRestarts ? matching : unfolded);

  const change = (changes: Partial<HistoryView>): void => void (view = { ...view, ...changes });

  /** What was chosen on the page comes back with Back and after a reload. */
  export const snapshot: Snapshot<[HistoryView, number]> = {
    capture: () => [view, scrollY],
    restore([kept, top]) {
      change(kept);
      scrolledTo = top;
    },
  };

  $effect(() => {
    if (!stored.list || scrolledTo === 0) return;
    scrollTo(0, scrolledTo);
    scrolledTo = 0;
  });

  async function continueGame({ id }: Summary): Promise<void> {
    if (await session.continueGame(id)) await goto(resolve('/'));
  }

  async function remove({ id }: Summary): Promise<void> {
    doomed = undefined;
    if (id === session.game.header.id) {
      session.newGame();
      await session.flush();
    }
    if (id === session.app.context.left) session.appActor.send({ type: 'left', id: '' });
    await deleteGame(id).catch(notices.report);
    await Promise.all([stored.reload(), readBests()]);
    change({ filter });
  }

  function applyFilter(next: HistoryView['filter']): void {
    wantsFilters = true;
    change({ filter: next });
  }

  function exportCsv(): void {
    const name = `tuanzi-history-${sortableDay(Date.now())}.csv`;
    download(name, historyCsv(sorted(matching, 'date', true), language));
  }
</script>

<Page title={progressText[language].title}>
  {#snippet tools()}{#if stored.list?.length !== 0}<Tabs current="games" />{/if}{/snippet}
  <div class="stack">
    <Receipts>
      {#if arrived.length > 0}<Claims games={all} names={arrived} />{/if}
    </Receipts>
    {#if all.length === 0}
      <Invitation text={stored.list ? t.empty : t.loading} />
    {:else}
      <BestTimes games={all} />
      <section class="card">
        <div class="row heading">
          <h2>{t.games(games.length)}</h2>
          <div class="row">
            <button aria-expanded={showsFilters} onclick={() => (wantsFilters = !showsFilters)}>
              <Icon icon={ListFilter} />{t.filter}
              {#if filtersSet > 0}({filtersSet}){/if}
            </button>
            <button
              class="icon"
              aria-label={t.moreActions}
              title={t.moreActions}
              aria-expanded={showsActions}
              onclick={() => (showsActions = !showsActions)}
            >
              <Icon icon={Ellipsis} />
            </button>
          </div>
        </div>
        {#if showsActions}
          <div class="row actions">
            <FilePicker label={t.import} onpick={inbox.receive} />
            {#if names.length > 0}
              <button onclick={() => (showsNames = true)}>{claimsText[language].names}</button>
            {/if}
            <button disabled={matching.length === 0} onclick={exportCsv}>{t.csv}</button>
          </div>
        {/if}
        {#if showsFilters}
          <Filters games={all} {filter} onchange={applyFilter} />
        {/if}
        {#if restarts > 0 && (showsFilters || games.length === 0)}
          <label class="check">
            <input
              type="checkbox"
              role="switch"
              bind:checked={() => view.showsRestarts, (showsRestarts) => change({ showsRestarts })}
            />
            {t.restarts(restarts)}
          </label>
        {/if}
        {#if matching.length === 0}
          <p>{t.noMatch}</p>
          <button onclick={() => change({ filter: NO_FILTER })}>{t.clear}</button>
        {:else if games.length > 0}
          <GameTable
            {games}
            {view}
            onview={change}
            oncontinue={continueGame}
            ondelete={(game) => (doomed = game)}
          />
        {/if}
      </section>
    {/if}
  </div>
  {#if showsNames}<NamesDialog {names} onclose={() => (showsNames = false)} />{/if}
  {#if doomed}
    <Dialog title={t.deleteTitle} onclose={() => (doomed = undefined)}>
      <p>
        <strong>{categoryName(doomed, language)}</strong> · {playedAt(doomed, language)}
      </p>
      <p>{t.deleteWarning}</p>
      {#each streakCuts(all, doomed.id, currentDay(), currentTime()) as { streak, from, to } (streak)}
        <p><strong>{t.streakCuts[streak](from, to)}</strong></p>
      {/each}
      <div class="row">
        <button onclick={() => (doomed = undefined)}>{shellText[language].cancel}</button>
        <button class="primary" onclick={() => doomed && remove(doomed)}>{t.delete}</button>
      </div>
    </Dialog>
  {/if}
</Page>

<style>
  .heading,
  .actions {
    margin-bottom: var(--space-s);
  }

  [aria-expanded='true'] {
    background: var(--soft);
  }
</style>
