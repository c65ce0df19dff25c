<script lang="ts">
  const { filled, count, label }: { filled: number; count: number; label: string } = $props();
</script>

<span class="pips" role="img" aria-label={label} title={label}>
  {#each { length: count }, index}<span class={{ filled: index < filled }}></span>{/each}
</span>

<style>
  .pips {
    display: inline-flex;
    flex: none;
    gap: 4px;
  }

  .pips > span {
    width: 12px;
    height: 12px;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
  }

  /* A border, as forced colours would drop a background. */
  .pips > .filled {
    border: 6px solid var(--good);
  }
</style>
