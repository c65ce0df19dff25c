<script lang="ts">
  import { bv3PerSecond, efficiency, estimatedTime, type Metrics } from '#lib/record/metrics.ts';
  import { decimal, hundredths, percent } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import Figures from '../kit/Figures.svelte';

  const {
    metrics,
    isLost = false,
    hasTime = true,
  }: { metrics: Metrics; isLost?: boolean; hasTime?: boolean } = $props();
  const t = $derived(terms[preferences.language]);

  const figures = $derived.by(() => {
    const { time, bv3, solvedBv3 } = metrics;
    const estimate = isLost ? estimatedTime(metrics) : null;
    return [
      ...(hasTime ? [[t.time, t.seconds(hundredths(time))]] : []),
      ['3BV', solvedBv3 < bv3 ? `${solvedBv3}/${bv3}` : bv3],
      ['3BV/s', decimal(bv3PerSecond(metrics))],
      [t.efficiency, percent(efficiency(metrics))],
      ...(estimate === null ? [] : [[t.estimatedTime, t.seconds(hundredths(estimate))]]),
    ];
  });
</script>

<Figures {figures} />
