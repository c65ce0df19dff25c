<script lang="ts">
  import { resolve } from '$app/paths';
  import { sorted, type SortKey } from '#lib/progress/history.ts';
  import { bv3PerSecond, efficiency } from '#lib/record/metrics.ts';
  import { ORIGINS } from '#lib/record/origins.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { dateAndTime } from '#lib/text/dates.ts';
  import { boardName, historyText, rulesName } from '#lib/text/history.ts';
  import { decimal, hundredths, NO_VALUE, percent } from '#lib/text/numbers.ts';
  import { labelText, terms } from '#lib/text/terms.ts';
  import Icon from '../kit/Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    games: readonly Summary[];
    oncontinue: (game: Summary) => void;
    ondelete: (game: Summary) => void;
  }

  const PAGE = 25;

  const { games, oncontinue, ondelete }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(historyText[language]);
  const names = $derived(terms[language]);
  let key: SortKey = $state('date');
  let isAscending = $state(false);
  let limit = $state(PAGE);
  const rows = $derived(sorted(games, key, isAscending));

  function sortBy(next: SortKey): void {
    isAscending = next === key ? !isAscending : next === 'time';
    key = next;
  }

  const tagsOf = (game: Summary): string =>
    [labelText(game, language), game.player, game.noFlags && game.result === 'won' && t.noFlags]
      .filter(Boolean)
      .join(' · ');
</script>

{#snippet sortable(column: SortKey, name: string)}
  <th
    class={column}
    aria-sort={column !== key ? undefined : isAscending ? 'ascending' : 'descending'}
  >
    <button class="quiet" onclick={() => sortBy(column)}>
      {name}<span aria-hidden="true">{column !== key ? '' : isAscending ? '↑' : '↓'}</span>
    </button>
  </th>
{/snippet}

<table>
  <thead>
    <tr>
      {@render sortable('date', t.date)}
      <th class="board">{names.board}</th>
      <th class="result">{t.result}</th>
      {@render sortable('time', names.time)}
      {@render sortable('speed', '3BV/s')}
      {@render sortable('efficiency', names.efficiency)}
      <th class="actions"><span class="unseen">{t.actions}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each rows.slice(0, limit) as game (game.id)}
      <tr>
        <td class="date">{dateAndTime(game.date, language)}</td>
        <td class="board">
          {boardName(game, language)} <span class="muted">{rulesName(game, language)}</span>
        </td>
        <td class="result">
          <span class={game.result}>{t.results[game.result]}</span>
          <span class="muted">{tagsOf(game)}</span>
        </td>
        <td class="time">{names.seconds(hundredths(game.time))}</td>
        <td class="speed" data-name="3BV/s">
          {game.result === 'unfinished' ? NO_VALUE : decimal(bv3PerSecond(game))}
        </td>
        <td class="efficiency" data-name={names.efficiency}>{percent(efficiency(game))}</td>
        <td class="actions">
          {#if game.result === 'unfinished' && ORIGINS[game.origin].canContinue}
            <button onclick={() => oncontinue(game)}>{t.continue}</button>
          {/if}
          <a class="button" href={resolve(`/replay/?id=${game.id}`)}>{t.replay}</a>
          <button
            class="quiet"
            aria-label={t.delete}
            title={t.delete}
            onclick={() => ondelete(game)}
          >
            <Icon name="close" />
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length > limit}<button onclick={() => (limit += PAGE * 4)}>{t.more}</button>{/if}

<style>
  th button {
    padding: 0;
    font: inherit;
  }

  .won {
    color: var(--good);
    font-weight: 700;
  }

  .lost {
    color: var(--bad);
  }

  .muted {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }

  table .actions {
    padding-block: 0.2rem;
    text-align: end;
    white-space: nowrap;
  }

  .actions > * {
    padding: 0 0.6rem;
    vertical-align: middle;
  }

  /* On a phone each game folds into a small card, and the headings into a row of sort buttons. */
  @media (max-width: 720px) {
    tr {
      display: grid;
      grid-template: 'board board time' 'result result actions' 'date date actions' 'speed efficiency .' / 1fr 1fr auto;
      padding: 0.4rem 0;
      border-top: 1px solid var(--line);
    }

    table td {
      padding: 0;
      border: 0;
    }

    thead tr {
      display: flex;
      gap: 0.5rem;
      padding: 0;
      border: 0;
    }

    th:is(.board, .result, .actions) {
      display: none;
    }

    td:is(.speed, .efficiency) {
      color: var(--muted);
      font-size: 0.8rem;
    }

    td:is(.speed, .efficiency)::before {
      content: attr(data-name) ' ';
    }

    td.board {
      grid-area: board;
    }

    td.result {
      grid-area: result;
    }

    td.date {
      grid-area: date;
      color: var(--muted);
      font-size: 0.8rem;
    }

    table td.time {
      grid-area: time;
      font-weight: 700;
      text-align: end;
    }

    td.actions {
      grid-area: actions;
    }
  }
</style>
