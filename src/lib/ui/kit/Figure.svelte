<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    value: string | number;
    /** Words before it. */
    lead?: string;
    unit?: string;
    testid?: string;
    /** What it is compared with. */
    children?: Snippet;
  }

  const { value, lead, unit, testid, children }: Props = $props();
</script>

<!-- A screen's one large figure. -->
<div>
  <span class="amount">{lead} <strong data-testid={testid}>{value}</strong> {unit}</span>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-m);
    font-weight: 700;
  }

  .amount {
    color: var(--muted);
    font-size: var(--text-l);
    line-height: 1;
  }

  strong {
    color: var(--ink);
    font-size: var(--text-hero);
    font-weight: 900;
    letter-spacing: -0.03em;
  }
</style>
