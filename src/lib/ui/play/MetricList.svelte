<script lang="ts">
  import { bv3PerSecond, efficiency, estimatedTime, type Metrics } from '#lib/record/metrics.ts';
  import { decimal, hundredths, percent } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const { metrics, isLost = false }: { metrics: Metrics; isLost?: boolean } = $props();
  const t = $derived(terms[preferences.language]);

  const rows = $derived.by(() => {
    const { time, bv3, solvedBv3 } = metrics;
    const estimate = isLost ? estimatedTime(metrics) : null;
    return [
      [t.time, t.seconds(hundredths(time))],
      ['3BV', solvedBv3 < bv3 ? `${solvedBv3}/${bv3}` : bv3],
      ['3BV/s', decimal(bv3PerSecond(metrics))],
      [t.efficiency, percent(efficiency(metrics))],
      ...(estimate === null ? [] : [[t.estimatedTime, t.seconds(hundredths(estimate))]]),
    ];
  });
</script>

<dl>
  {#each rows as [name, value] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.9rem;
    margin: 0;
  }

  div {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
  }

  dt {
    color: var(--muted);
    font-size: 0.8rem;
  }

  dd {
    margin: 0;
    font-weight: 700;
  }
</style>
