<script lang="ts">
  import { CircleHelp } from 'lucide';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import type { DailyDay, DailyWin } from '#lib/progress/daily.ts';
  import { dailyOrigin } from '#lib/record/days.ts';
  import { fullDay } from '#lib/text/dates.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import CellPicture from '#lib/ui/art/CellPicture.svelte';
  import Face from '#lib/ui/art/Face.svelte';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { noonOf } from './month.ts';
  import { parOf } from './par.ts';
  import { pageText } from './text.ts';
  import Win from './Win.svelte';

  interface Props {
    day: string;
    isToday: boolean;
    played: DailyDay;
    /** The clean wins of all days, fastest first. */
    ranking: readonly DailyWin[];
    oncontinue: (id: string) => void;
  }

  /** Covered, as the board must not be seen before its clock runs. */
  const PICTURE = Array.from({ length: 7 }, () => '.......');

  const { day, isToday, played, ranking, oncontinue }: Props = $props();
  const { underWay, tries, win } = $derived(played);
  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(pageText[language]);
  const board = useRequest('daily', () => day);
  const par = $derived(board.answer && parOf(board.answer));
  const gap = $derived(win && par ? Math.round(win.game.time / 1000 - par) : 0);
  const comparison = $derived.by(() => {
    if (par === undefined) return '';
    if (!win) return t.par(par);
    if (gap === 0) return t.onPar;
    return gap > 0 ? t.overPar(gap) : t.underPar(-gap);
  });

  /** Always the day that is shown, even if midnight has just passed. */
  function play(): void {
    if (underWay) return oncontinue(underWay.id);
    if (!board.answer) return;
    session.begin({ ...board.answer, origin: dailyOrigin(day, Date.now()) });
    void goto(resolve('/'));
  }
</script>

<section class="card">
  <div class="picture">
    {#if win}<Face mood="joyful" />{:else}<CellPicture rows={PICTURE} />{/if}
  </div>
  <div class="words">
    <h2 class={{ eyebrow: win }} aria-live="polite">{fullDay(noonOf(day), language)}</h2>
    {#if win}
      <Figure value={hundredths(win.game.time)} unit={t.unit} />
    {:else}
      <p class="muted">{isToday ? t.about : t.aboutPast}</p>
    {/if}
    <p class="par">
      {#if comparison}
        <a
          href="{resolve('/help/')}#daily"
          class={{ good: gap < 0 }}
          title={t.parMethod}
          data-testid="par"
        >
          {comparison}<Icon icon={CircleHelp} size={16} />
        </a>
      {/if}
    </p>
  </div>
  <div class="stack foot">
    {#if win}
      <Win {win} {ranking} />
      {#if isToday}<p class="muted centred">{t.next}</p>{/if}
    {:else}
      <button class="primary large" disabled={!underWay && !board.answer} onclick={play}>
        {t[isToday ? 'today' : 'past'][underWay ? 'continue' : tries > 0 ? 'again' : 'play']}
      </button>
      {#if tries > 0}<p class="muted centred">{t.triesSoFar(tries)}</p>{/if}
    {/if}
    {#if board.hasFailed}<Failure onretry={board.retry} />{/if}
  </div>
</section>

<style>
  section {
    --picture: 112px;
    --face: 80px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: var(--space-l);
  }

  .picture {
    display: flex;
  }

  /* Its own size is that of the largest it is shown at. */
  .picture > :global(canvas) {
    width: var(--picture) !important;
    height: var(--picture) !important;
  }

  h2,
  p {
    margin: 0;
  }

  .words {
    display: grid;
    gap: 2px;
  }

  .par,
  .par a {
    display: flex;
    align-items: center;
    gap: var(--space-xs);
    min-height: var(--control);
    color: var(--ink);
    line-height: 1.2;
  }

  .par a.good {
    color: var(--good);
  }

  .par :global(svg) {
    color: var(--muted);
  }

  .foot {
    grid-column: 1 / -1;
  }

  @media (min-width: 900px) and (min-height: 501px) {
    section {
      --picture: 252px;
      --face: 144px;
      grid-template-columns: minmax(0, 24rem);
      justify-content: center;
    }

    .picture,
    .words {
      justify-content: center;
      justify-items: center;
    }

    h2:not(.eyebrow) {
      font-size: var(--text-xl);
    }
  }
</style>
