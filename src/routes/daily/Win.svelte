<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { DailyWin } from '#lib/progress/daily.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
  import MetricList from '#lib/ui/coach/MetricList.svelte';
  import ShareDaily from '#lib/ui/share/ShareDaily.svelte';

  /** `ranking` is the clean wins of all days, fastest first. */
  const { win, ranking }: { win: DailyWin; ranking: readonly DailyWin[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(dailyText[language]);
  const rank = $derived(ranking.indexOf(win) + 1);
</script>

<strong>{t.cleared(hundredths(win.game.time))}</strong>
<div class="row centred badges">
  <span>{t.onTry(win.tries)}</span>
  <span>{win.isHelped ? terms[language].labels.hinted : t.noHints}</span>
  {#if win.game.isLate}<span>{t.archive}</span>{/if}
  {#if rank === 1}
    <span class="best">{t.best}</span>
  {:else if rank > 1}
    <span>{t.rank(rank, ranking.length)}</span>
  {/if}
</div>
<div class="row centred">
  <MetricList metrics={win.game} />
  <a class="button" href={resolve(`/replay/?id=${win.game.id}`)}>{dailyText[language].review}</a>
</div>
<div class="copy"><ShareDaily {win} /></div>

<style>
  strong {
    color: var(--good);
    font-size: 1.6rem;
    line-height: 1.2;
  }

  .badges {
    gap: 0.25rem;
  }

  span {
    padding: 0.1em 0.6em;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.8rem;
  }

  .best {
    background: var(--fill);
    color: var(--on-fill);
    font-weight: 700;
  }

  .copy {
    width: 100%;
  }
</style>
