<script lang="ts">
  import { CalendarDays } from 'lucide';
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { parseDay } from '#lib/formats/daily-link.ts';
  import { currentDay, currentTime } from '#lib/platform/today.ts';
  import {
    cleanWins,
    dailyDays,
    UNPLAYED,
    addDays,
    currentStreak,
    tryInGrace,
    longestStreak,
  } from '#lib/progress/daily.ts';
  import { endOfGrace } from '#lib/record/days.ts';
  import { endOf } from '#lib/record/summary.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import { sortableDay, timeOfDay } from '#lib/text/dates.ts';
  import { hundredths, NO_VALUE } from '#lib/text/numbers.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { terms } from '#lib/text/terms.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import Figures from '#lib/ui/kit/Figures.svelte';
  import ListRow from '#lib/ui/kit/ListRow.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import Calendar from './Calendar.svelte';
  import Day from './Day.svelte';
  import Due from './Due.svelte';
  import { weekOf } from './month.ts';
  import Streak from './Streak.svelte';
  import { pageText } from './text.ts';

  const session = useSession();
  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const t = $derived(pageText[language]);
  let asked: string | null = $state(null);
  const today = $derived(currentDay());
  const { day, fault } = $derived(parseDay(asked, today));
  const games = $derived(stored.list ?? []);
  const days = $derived(dailyDays(games));
  const played = $derived(days.get(day) ?? UNPLAYED);
  const yesterday = $derived(days.get(addDays(today, -1)) ?? UNPLAYED);
  const streak = $derived(currentStreak(games, today, currentTime()));
  const inGrace = $derived(tryInGrace(games, today, currentTime()));
  const ranking = $derived(cleanWins(days));
  const missed = $derived(weekOf(today).filter((one) => one < today && !days.get(one)?.win).length);
  let isBrowsing = $state(false);

  afterNavigate(() => (asked = new URL(location.href).searchParams.get('day')));

  /** Today has the plain address, which turns over at midnight. */
  function choose(next: string): void {
    isBrowsing = false;
    const options = { replaceState: true, keepFocus: true, noScroll: true };
    void goto(resolve(next === today ? '/daily/' : `/daily/?day=${next}`), options);
  }

  async function goOn(id: string): Promise<void> {
    if (await session.continueGame(id)) await goto(resolve('/'));
  }
</script>

<Page title={shellText[language].places.daily}>
  {#snippet tools()}
    {#if day !== today}<button onclick={() => choose(today)}>{t.toToday}</button>{/if}
  {/snippet}
  {#if stored.list}
    {const { win, underWay } = $derived(yesterday)}
    <!-- What midnight has just taken off the page. -->
    {#if win && win.day !== day && win.streak > 0 && sortableDay(endOf(win.game)) === today}
      <div class="card featured row heading carried">
        {t.yesterday.cleared(hundredths(win.game.time))}
        <button onclick={() => choose(win.day)}>{t.yesterday.show}</button>
      </div>
    {:else if inGrace}
      <div class="card featured row heading carried">
        {t.yesterday.inGrace(timeOfDay(endOfGrace(addDays(today, -1)), language))}
        <button onclick={() => goOn(inGrace.id)}>{t.yesterday.continue}</button>
      </div>
    {:else if underWay && !win}
      <div class="card featured row heading carried">
        {t.yesterday.unfinished}
        <button onclick={() => goOn(underWay.id)}>{t.yesterday.continue}</button>
      </div>
    {/if}
    {#if fault}<p class="note error carried" role="alert">{t.faults[fault]}</p>{/if}
    <div class="daily">
      <Streak {streak} {days} {today} />
      <Day {day} {played} {ranking} isToday={day === today} oncontinue={goOn} />
      <div class="card list">
        <Due {games} />
        <ListRow
          icon={CalendarDays}
          title={t.archive}
          note={days.size > 0 && missed > 0 ? t.toCatchUp(missed) : t.calendar}
          onclick={() => (isBrowsing = true)}
        />
      </div>
    </div>
  {/if}
  {#if isBrowsing}
    <Dialog title={t.archive} onclose={() => (isBrowsing = false)}>
      <Calendar {days} {today} chosen={day} onchoose={choose} />
      {#if days.size > 0}
        <div class="totals">
          <Figures
            testid="daily-totals"
            figures={[
              [
                dailyText[language].best,
                ranking[0] ? terms[language].seconds(hundredths(ranking[0].game.time)) : NO_VALUE,
              ],
              [t.longest, t.days(longestStreak(games))],
              [t.total, [...days.values()].filter((one) => one.win).length],
            ]}
          />
        </div>
      {/if}
    </Dialog>
  {/if}
</Page>

<style>
  .carried {
    margin-bottom: var(--space-m);
    padding: var(--space-m) var(--space-l);
  }

  .daily {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-m);
  }

  .totals :global(.figures) {
    justify-content: space-around;
    margin-top: var(--space-l);
    text-align: center;
  }

  /* The board takes one side, and the rest the other. */
  @media (min-width: 760px) {
    .daily {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .daily > :global(:nth-child(2)) {
      grid-area: 1 / 1 / 3;
    }

    .list {
      display: grid;
    }
  }

  @media (min-width: 760px) and (max-height: 500px) {
    .daily > :global(:nth-child(2)) {
      align-self: start;
    }
  }
</style>
