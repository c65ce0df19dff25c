<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Comparison } from '#lib/progress/gaps.ts';
  import { wholeSeconds } from '#lib/text/advice.ts';
  import { tenths, timeText } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import { progressText } from '../text.ts';
  import { signed } from './text/change.ts';
  import { practiceText } from './text/practice.ts';

  /** A cause that takes less of a game is not worth a row. */
  const LEAST_SHARE = 0.02;

  const { comparison, isAdvised }: { comparison: Comparison; isAdvised: boolean } = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
  const { basis, lead, gaps, weakness, rival } = $derived(comparison);
  const total = $derived(gaps.reduce((sum, { own }) => sum + own, 0));
  const bars = $derived(
    gaps
      .filter((gap) => gap === weakness || gap === rival || gap.own >= total * LEAST_SHARE)
      .map(({ cause, own, other, gap }): Bar => ({
        name: timeText[language].causes[cause],
        size: own,
        mark: other,
        spoken: t.against(tenths(own), tenths(other)),
        text: terms[language].seconds(signed(Math.round(gap / 100) * 100)),
        tone: isAdvised && cause === weakness.cause ? 'lit' : undefined,
      })),
  );
</script>

<section class="card" data-testid="spending">
  <div class="row">
    <h2>{basis === 'faster' ? t.besideFaster(wholeSeconds(lead)) : t.besideOwn}</h2>
    <span class="muted" aria-hidden="true">{progressText[language].theirs}</span>
  </div>
  <Bars {bars} />
  {#if basis !== 'faster'}<p class="muted">{t.whyOwn[basis]}</p>{/if}
</section>

<style>
  section.card {
    padding-block: var(--space-l);
  }

  section div.row {
    justify-content: space-between;
    gap: 0 var(--space-m);
    margin: 0 0 var(--space-xs);
  }

  h2,
  p {
    margin: 0;
  }

  span {
    padding-left: var(--space-s);
    border-left: 2px solid;
    line-height: 1;
  }
</style>
