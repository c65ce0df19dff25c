<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { parseDay } from '#lib/formats/daily-link.ts';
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
  import { fullDay, sortableDay, timeOfDay } from '#lib/text/dates.ts';
  import { hundredths, NO_VALUE } from '#lib/text/numbers.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { terms } from '#lib/text/terms.ts';
  import Face from '#lib/ui/art/Face.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import Calendar from './Calendar.svelte';
  import { noonOf } from './month.ts';
  import Offer from './Offer.svelte';
  import { currentDay, currentTime } from '#lib/platform/today.ts';
  import Win from './Win.svelte';

  const session = useSession();
  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const t = $derived(dailyText[language]);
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

  afterNavigate(() => (asked = new URL(location.href).searchParams.get('day')));

  /** Today has the plain address, which turns over at midnight. */
  function choose(next: string): void {
    const options = { replaceState: true, keepFocus: true, noScroll: true };
    void goto(resolve(next === today ? '/daily/' : `/daily/?day=${next}`), options);
  }

  async function goOn(id: string): Promise<void> {
    if (await session.continueGame(id)) await goto(resolve('/'));
  }
</script>

<Page title={shellText[language].pages.daily}>
  {#if stored.list}
    {const { win, underWay } = $derived(yesterday)}
    <!-- What midnight has just taken off the page. -->
    {#if win && win.day !== day && win.streak > 0 && sortableDay(endOf(win.game)) === today}
      <div class="row heading carried">
        {t.yesterday.cleared(hundredths(win.game.time))}
        <button onclick={() => choose(win.day)}>{t.yesterday.show}</button>
      </div>
    {:else if inGrace}
      <div class="row heading carried">
        {t.yesterday.inGrace(timeOfDay(endOfGrace(addDays(today, -1)), language))}
        <button onclick={() => goOn(inGrace.id)}>{t.yesterday.continue}</button>
      </div>
    {:else if underWay && !win}
      <div class="row heading carried">
        {t.yesterday.unfinished}
        <button onclick={() => goOn(underWay.id)}>{t.yesterday.continue}</button>
      </div>
    {/if}
    <div class="columns">
      <section class="card centred day">
        <div class="row centred">
          <Face mood={played.win ? 'joyful' : played.mark === 'lost' ? 'crying' : 'puzzled'} />
          <div class="title">
            <h2 aria-live="polite">{fullDay(noonOf(day), language)}</h2>
            {#if day === today && streak > 0}<strong>{t.streak(streak)}</strong>{/if}
            {#if played.win && day === today}<div class="muted">{t.next}</div>{/if}
          </div>
        </div>
        {#if fault}<p class="error" role="alert">{t.faults[fault]}</p>{/if}
        {#if played.win}
          <Win win={played.win} {ranking} />
        {:else}
          <Offer {day} {played} isToday={day === today} oncontinue={goOn} />
        {/if}
      </section>
      <Calendar {days} {today} chosen={day} onchoose={choose} />
    </div>
    <section class="card">
      <dl class="tiles">
        <div>
          <dt class="muted">{t.currentStreak}</dt>
          <dd data-testid="streak">{t.days(streak)}</dd>
        </div>
        <div>
          <dt class="muted">{t.best}</dt>
          <dd data-testid="daily-best">
            {ranking[0] ? terms[language].seconds(hundredths(ranking[0].game.time)) : NO_VALUE}
          </dd>
        </div>
        <div>
          <dt class="muted">{t.longest}</dt>
          <dd>{t.days(longestStreak(games))}</dd>
        </div>
        <div>
          <dt class="muted">{t.total}</dt>
          <dd>{[...days.values()].filter((one) => one.win).length}</dd>
        </div>
      </dl>
      <p class="muted">{t.bestRule}</p>
    </section>
  {/if}
</Page>

<style>
  .carried {
    margin-bottom: 0.75rem;
    padding: 0.4rem 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.9rem;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.75rem;
  }

  div.columns > :global(section.card) {
    margin: 0;
  }

  /* As tall with a result as without, so that choosing a day does not move the calendar. */
  .day {
    --face: 64px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    justify-items: center;
    gap: 0.4rem;
    min-height: 21.5rem;
  }

  .title {
    line-height: 1.35;
    text-align: start;
  }

  .day :is(h2, p) {
    margin: 0;
  }

  section dl.tiles {
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    margin: 0;
  }
</style>
