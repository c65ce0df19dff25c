<script lang="ts">
  import { Play, Trash2 } from 'lucide';
  import { resolve } from '$app/paths';
  import {
    isWonWithoutFlags,
    sorted,
    type HistoryView,
    type SortKey,
  } from '#lib/progress/history.ts';
  import { bv3PerSecond, efficiency } from '#lib/record/metrics.ts';
  import { ORIGINS } from '#lib/record/origins.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import { boardName, historyText, rulesName, playedAt } from '#lib/text/history.ts';
  import { decimal, hundredths, NO_VALUE, percent } from '#lib/text/numbers.ts';
  import { rivalLineOf } from '#lib/text/share.ts';
  import { labelText, terms } from '#lib/text/terms.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    games: readonly Summary[];
    view: HistoryView;
    onview: (changes: Partial<HistoryView>) => void;
    oncontinue: (game: Summary) => void;
    ondelete: (game: Summary) => void;
  }

  const MORE_ROWS = 100;

  const { games, view, onview, oncontinue, ondelete }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(historyText[language]);
  const names = $derived(terms[language]);
  const { sortKey: key, isAscending, rows: limit } = $derived(view);
  const rows = $derived(sorted(games, key, isAscending));

  function sortBy(next: SortKey): void {
    onview({ sortKey: next, isAscending: next === key ? !isAscending : next === 'time' });
  }

  const tagsOf = (game: Summary): string =>
    [
      labelText(game, language),
      game.day,
      game.isLate && dailyText[language].archive,
      game.player,
      isWonWithoutFlags(game) && t.noFlags,
    ]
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

<table class={{ 'by-efficiency': key === 'efficiency' }}>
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
      <tr class={{ unfinished: game.result === 'unfinished' }}>
        <td class="date">{playedAt(game, language)}</td>
        <td class="board">
          {boardName(game, language)} <span class="muted">{rulesName(game, language)}</span>
        </td>
        <td class="result">
          <span class={game.result}>{t.results[game.result]}</span>
          <span class="muted">{tagsOf(game)}</span>
          {#if game.rival}
            <div class="muted" data-testid="rival">
              {rivalLineOf(game.rival, game.result === 'won' ? game.time : null, language)}
            </div>
          {/if}
        </td>
        <td class="time">{names.seconds(hundredths(game.time))}</td>
        <td class="speed" data-name="3BV/s">
          {game.result === 'unfinished' ? NO_VALUE : decimal(bv3PerSecond(game))}
        </td>
        <td class="efficiency" data-name={names.efficiency}>
          {percent(efficiency(game))}
        </td>
        <td class="actions">
          {#if game.result === 'unfinished' && ORIGINS[game.origin].canContinue}
            <button onclick={() => oncontinue(game)}>{t.continue}</button>
          {/if}
          <a class="button icon" href={resolve(`/replay/?id=${game.id}`)} aria-label={t.replay}>
            <Icon icon={Play} size={18} />
          </a>
          <button
            class="quiet icon"
            aria-label={t.delete}
            title={t.delete}
            onclick={() => ondelete(game)}
          >
            <Icon icon={Trash2} size={18} />
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length > limit}<button class="more" onclick={() => onview({ rows: limit + MORE_ROWS })}>
    {t.more}
  </button>{/if}

<style>
  th button {
    justify-content: start;
    padding: 0;
    font: inherit;
    white-space: nowrap;
  }

  /* The arrow has its room in every heading, so that none moves as it is pressed. */
  th button span {
    width: 0.8em;
  }

  td:is(.date, .time) {
    white-space: nowrap;
  }

  table thead th {
    padding-block: 0;
  }

  .won {
    color: var(--good);
    font-weight: 700;
  }

  .lost {
    color: var(--bad);
  }

  .muted {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }

  table .actions {
    padding-block: 0.2rem;
    text-align: end;
    white-space: nowrap;
  }

  .actions > * {
    vertical-align: middle;
  }

  .actions .quiet {
    color: var(--muted);
  }

  td.time {
    font-weight: 800;
  }

  .more {
    width: 100%;
    margin-top: var(--space-s);
  }

  /* Where seven columns do not fit, each game is a small card and the headings are sort buttons. */
  @media (max-width: 999px) {
    tr {
      display: grid;
      grid-template:
        'board time actions' 'result result actions' 'date speed actions'
        / 1fr auto auto;
      align-items: baseline;
      gap: 0 0.6rem;
      padding: 0.5rem 0;
      border-top: 1px solid var(--line);
      line-height: 1.35;
    }

    table :is(td, thead th, td.actions) {
      padding: 0;
      border: 0;
    }

    /* With no figures to show, it has room for a third button. */
    tr.unfinished {
      grid-template: 'board time time' 'date date actions' 'result result actions' / 1fr auto auto;
      align-items: center;
    }

    thead tr {
      display: flex;
      gap: 0;
      max-width: 26rem;
      margin: 0.3rem 0 0.6rem;
      padding: 0;
      border: 0;
      border-radius: var(--round);
      background: var(--well);
    }

    thead th {
      flex: auto;
    }

    th button {
      justify-content: center;
      gap: 0.1em;
      width: 100%;
      padding-left: 0.8em;
      border-radius: var(--round);
    }

    th[aria-sort] button {
      background: var(--soft);
      color: var(--ink);
    }

    th:is(.board, .result, .actions) {
      display: none;
    }

    td:is(.date, .speed, .efficiency) {
      color: var(--muted);
      font-size: var(--text-xs);
      white-space: nowrap;
    }

    td:is(.speed, .efficiency)::before {
      content: attr(data-name) ' ';
    }

    .unfinished td:is(.speed, .efficiency) {
      display: none;
    }

    td.board {
      grid-area: board;
    }

    td.result {
      grid-area: result;
    }

    td.date {
      grid-area: date;
      white-space: normal;
    }

    td.speed {
      grid-area: speed;
    }

    td.efficiency {
      grid-area: efficiency;
    }

    td.time {
      grid-area: time;
    }

    td.actions {
      grid-area: actions;
      align-self: center;
    }
  }

  @media (min-width: 600px) and (max-width: 999px) {
    tbody :is(tr, tr.unfinished) {
      grid-template:
        'board time result actions' 'date speed efficiency actions'
        / 1fr 5.5rem minmax(7rem, 1fr) var(--actions, 6rem);
    }

    tbody:has(.unfinished) {
      --actions: 13.5rem;
    }
  }

  /* A phone has room for one rate: the one that the list is sorted by. */
  @media (max-width: 599px) {
    td.efficiency {
      grid-area: speed;
    }

    td:is(.time, .speed, .efficiency) {
      text-align: end;
    }

    table:not(.by-efficiency) td.efficiency,
    .by-efficiency td.speed {
      display: none;
    }
  }
</style>
