<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { download } from '#lib/platform/download.ts';
  import { deleteGame } from '#lib/platform/storage/library.ts';
  import { bestGames, passes, sorted, type Filter } from '#lib/progress/history.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { dateAndTime, fullDay, sortableDay } from '#lib/text/dates.ts';
  import { categoryName, historyCsv, historyText } from '#lib/text/history.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { terms } from '#lib/text/terms.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { notices } from '#lib/app/notices.svelte.ts';
  import Page from '../shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import Filters from './Filters.svelte';
  import GameTable from './GameTable.svelte';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';

  const session = useSession();
  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const t = $derived(historyText[language]);
  let filter: Filter = $state({ board: '', ruleSet: '', result: '', label: '', player: '' });
  let doomed: Summary | undefined = $state.raw();
  const bests = $derived(bestGames(stored.list ?? []));
  const games = $derived.by(() => {
    const plain = { ...filter };
    return (stored.list ?? []).filter((game) => passes(game, plain));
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
    await stored.reload();
  }

  function exportCsv(): void {
    const name = `tuanzi-history-${sortableDay(Date.now())}.csv`;
    download(name, historyCsv(sorted(games, 'date', true), language));
  }
</script>

<Page title={shellText[language].pages.history} wide>
  {#if !stored.list?.length}
    <section class="card"><p>{stored.list ? t.empty : t.loading}</p></section>
  {:else}
    {#if bests.length > 0}
      <section class="card">
        <h2>{t.bestTimes}</h2>
        <ul class="tiles">
          {#each bests as best (best.id)}
            <li>
              <a href={resolve(`/replay/?id=${best.id}`)}>
                <span class="muted">{categoryName(best, language)}</span>
                <strong>{terms[language].seconds(hundredths(best.time))}</strong>
                <span class="muted">{fullDay(best.date, language)}</span>
              </a>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
    <section class="card">
      <div class="row heading">
        <h2>{t.games(games.length)}</h2>
        <button onclick={exportCsv}>{t.csv}</button>
      </div>
      <Filters games={stored.list} bind:filter />
      {#if games.length === 0}
        <p>{t.noMatch}</p>
      {:else}
        <GameTable {games} oncontinue={continueGame} ondelete={(game) => (doomed = game)} />
      {/if}
    </section>
  {/if}
  {#if doomed}
    <Dialog title={t.deleteTitle} onclose={() => (doomed = undefined)}>
      <p>
        <strong>{categoryName(doomed, language)}</strong> · {dateAndTime(doomed.date, language)}
      </p>
      <p>{t.deleteWarning}</p>
      <div class="row">
        <button onclick={() => (doomed = undefined)}>{shellText[language].cancel}</button>
        <button class="primary" onclick={() => doomed && remove(doomed)}>{t.delete}</button>
      </div>
    </Dialog>
  {/if}
</Page>

<style>
  li a {
    display: grid;
    color: inherit;
    text-decoration: none;
  }
</style>
