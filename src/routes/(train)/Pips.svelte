<script lang="ts">
  interface Props {
    /** Whether each answer so far was right. */
    outcomes: readonly boolean[];
    count: number;
    /** The one that is being asked. */
    current?: number;
    label: string;
  }

  const { outcomes, count, current, label }: Props = $props();
</script>

<!-- Each differs in shape as well as colour: a bar, a broken bar, an outline, a thin line. -->
<span class="pips" role="img" aria-label={label} title={label}>
  {#each { length: count }, index}
    {const outcome = $derived(outcomes.at(index))}
    <span class={{ right: outcome, wrong: outcome === false, current: index === current }}></span>
  {/each}
</span>

<style>
  .pips {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 5px;
    min-width: 3.5rem;
    forced-color-adjust: none;
  }

  .pips > span {
    flex: 1;
    height: 6px;
    border-radius: var(--round);
    background: color-mix(in srgb, var(--muted) 25%, transparent);
  }

  .pips > :is(.current, .right, .wrong) {
    height: 10px;
  }

  .pips > .current:not(.right, .wrong) {
    background: var(--soft);
    box-shadow: inset 0 0 0 2px var(--stroke);
  }

  .pips > .right {
    background: var(--good);
  }

  .pips > .wrong {
    background: repeating-linear-gradient(120deg, var(--bad) 0 6px, transparent 0 9px);
  }
</style>
