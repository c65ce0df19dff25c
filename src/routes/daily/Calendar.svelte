<script lang="ts">
  import { ChevronLeft, ChevronRight } from 'lucide';
  import { tick } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { FIRST_DAY } from '#lib/formats/daily-link.ts';
  import { UNPLAYED, type DailyDay, addDays } from '#lib/progress/daily.ts';
  import { fullDay, weekday, yearAndMonth } from '#lib/text/dates.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import Mark from './Mark.svelte';
  import { calendarColumn, daysOf, monthAfter, monthBefore, monthOf, noonOf } from './month.ts';
  import { pageText } from './text.ts';

  interface Props {
    days: ReadonlyMap<string, DailyDay>;
    today: string;
    chosen: string;
    onchoose: (day: string) => void;
  }

  const STEPS: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
  };
  const A_MONDAY = '2026-01-05';

  const { days, today, chosen, onchoose }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(pageText[language]);
  /** The one day that Tab stops at. Its month is the one that shows. */
  let cursor = $derived(chosen);
  const month = $derived(monthOf(cursor));
  let list: HTMLElement;

  const isOpen = (day: string): boolean => day === today || (day >= FIRST_DAY && day < today);

  function turnTo(next: string): void {
    if (isOpen(`${next}-01`)) cursor = next === monthOf(chosen) ? chosen : `${next}-01`;
  }

  async function onkeydown(event: KeyboardEvent, from: string): Promise<void> {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!isOpen(addDays(from, step))) return;
    cursor = addDays(from, step);
    await tick();
    list.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function choose(day: string): void {
    cursor = day;
    onchoose(day);
  }
</script>

{#snippet turn(name: string, icon: 'previous' | 'next', next: string)}
  <!-- Not `disabled`, which would drop the focus at the last month. -->
  <button
    class="quiet turn"
    aria-label={name}
    title={name}
    aria-disabled={!isOpen(`${next}-01`)}
    onclick={() => turnTo(next)}
  >
    <Icon icon={icon === 'next' ? ChevronRight : ChevronLeft} />
  </button>
{/snippet}

<section aria-label={t.calendar}>
  <div class="row">
    <h3 aria-live="polite">{yearAndMonth(noonOf(cursor), language)}</h3>
    <div class="row">
      <button onclick={() => choose(today)}>{t.toToday}</button>
      {@render turn(t.earlier, 'previous', monthBefore(month))}
      {@render turn(t.later, 'next', monthAfter(month))}
    </div>
  </div>
  <div class="week muted" aria-hidden="true">
    {#each { length: 7 }, column}
      <span>{weekday(noonOf(addDays(A_MONDAY, column)), language)}</span>
    {/each}
  </div>
  <ol bind:this={list}>
    {#each daysOf(month) as day (day)}
      {const { mark } = $derived(days.get(day) ?? UNPLAYED)}
      <li style:grid-column={calendarColumn(day) + 1}>
        <button
          class="day"
          data-day={day}
          data-mark={mark}
          disabled={!isOpen(day)}
          tabindex={day === cursor ? 0 : -1}
          aria-label="{fullDay(noonOf(day), language)}: {t.marks[mark]}"
          aria-current={day === today ? 'date' : undefined}
          aria-pressed={day === chosen}
          onclick={() => choose(day)}
          onkeydown={(event) => onkeydown(event, day)}
        >
          <Mark {mark}>{Number(day.slice(8))}</Mark>
        </button>
      </li>
    {/each}
  </ol>
  <div class="row centred muted key" aria-hidden="true">
    {#each ['won', 'wonLate', 'underWay', 'lost'] as const as mark (mark)}
      <span><Mark {mark} />{t.marks[mark]}</span>
    {/each}
  </div>
</section>

<style>
  h3 {
    flex: 1;
    margin: 0;
  }

  .turn {
    padding: 0;
  }

  .turn[aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }

  .week,
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    margin: 0.3rem 0;
    padding: 0;
    font-size: var(--text-xs);
    list-style: none;
    text-align: center;
  }

  ol .day {
    --mark: 34px;
    display: flex;
    width: 100%;
    height: 44px;
    padding: 0;
    border: 2px solid transparent;
    background: none;
    color: inherit;
    font-weight: 400;
  }

  ol .day[aria-pressed='true'] {
    border-color: var(--ink);
  }

  ol .day[aria-current] {
    font-weight: 800;
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }

  .key {
    --mark: 14px;
    gap: 0.1rem 0.7rem;
    font-size: var(--text-xs);
  }

  .key span {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
</style>
