<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import Failure from '../kit/Failure.svelte';
  import { dailyStreak, dayBefore } from '#lib/progress/daily-streak.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import { fullDay, sortableDay, weekday } from '#lib/text/dates.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import Face from '../play/Face.svelte';
  import CopyField from '../kit/CopyField.svelte';
  import Page from '../shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';

  const session = useSession();
  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const t = $derived(dailyText[language]);
  let today = $state(sortableDay(Date.now()));
  const games = $derived(
    (stored.list ?? []).filter(({ day }) => day).sort((a, b) => a.date - b.date),
  );
  const tries = $derived(games.filter(({ day }) => day === today));
  const win = $derived(tries.find(({ result }) => result === 'won'));
  const underWay = $derived(tries.findLast(({ result }) => result === 'unfinished'));
  const streak = $derived(dailyStreak(games, today));

  const week = $derived.by(() => {
    const days = [today];
    while (days.length < 7) days.unshift(dayBefore(days[0]));
    return days.map((day) => ({
      day,
      isWon: games.some((game) => game.day === day && game.result === 'won'),
    }));
  });

  const noon = (day: string): number => Date.parse(`${day}T12:00`);

  const board = useRequest('daily', () => today);

  async function play(): Promise<void> {
    const shown = today;
    today = sortableDay(Date.now());
    // Midnight has passed, and the page now offers the new day.
    if (today !== shown) return;
    if (underWay && !(await session.continueGame(underWay.id))) return;
    if (!underWay && board.answer) session.begin(board.answer);
    await goto(resolve('/'));
  }
</script>

<svelte:document onvisibilitychange={() => (today = sortableDay(Date.now()))} />

<Page title={shellText[language].pages.daily}>
  {#if stored.list}
    <section class="card centred">
      <Face mood={win ? 'joyful' : 'puzzled'} />
      <h2>{fullDay(noon(today), language)}</h2>
      {#if win}
        {const seconds = $derived(hundredths(win.time))}
        {const result = $derived({
          day: today,
          seconds,
          tries: tries.indexOf(win) + 1,
          isHelped: win.hinted,
          streak,
        })}
        <p>{t.cleared(seconds)}</p>
        <div class="copy">
          <CopyField text={t.shared(result)} name={t.result} action={t.copy} />
        </div>
      {:else}
        <p>{t.about}</p>
        {#if board.hasFailed}<Failure onretry={board.retry} />{/if}
        <button class="primary" disabled={!underWay && !board.answer} onclick={play}>
          {underWay ? t.continue : tries.length > 0 ? t.again : t.play}
        </button>
      {/if}
      <strong>{t.streak(streak)}</strong>
      <ol>
        {#each week as { day, isWon } (day)}
          <li class="muted">
            <span
              class={{ won: isWon }}
              role="img"
              aria-label={isWon ? t.marks.won : t.marks.missed}
            >
              {isWon ? '✓' : ''}
            </span>
            {weekday(noon(day), language)}
          </li>
        {/each}
      </ol>
    </section>
  {/if}
</Page>

<style>
  section {
    --face: 88px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.8rem;
  }

  section :is(h2, p, ol) {
    margin: 0;
  }

  .copy {
    width: 100%;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    width: min(28rem, 100%);
    padding: 0;
    list-style: none;
  }

  li {
    font-size: 0.75rem;
  }

  li span {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    margin: 0 auto 0.2rem;
    border: 1px solid var(--line);
    border-radius: 50%;
    font-size: 1rem;
  }

  .won {
    background: var(--fill);
    color: var(--on-fill);
  }
</style>
