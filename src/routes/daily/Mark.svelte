<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DayMark } from '#lib/progress/daily.ts';

  const { mark, children }: { mark: DayMark; children?: Snippet } = $props();
</script>

<!-- Each differs in shape as well as colour: a disc, a ring, a broken ring, a square. -->
<span class={mark}>{@render children?.()}</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--mark);
    height: var(--mark);
    border-radius: 50%;
  }

  .won {
    background: var(--fill);
    color: var(--on-fill);
    font-weight: 700;
    forced-color-adjust: none;
  }

  .wonLate {
    border: 2px solid var(--accent);
  }

  .underWay {
    border: 2px dashed var(--muted);
  }

  .lost {
    border: 1px solid var(--muted);
    border-radius: 15%;
    background: var(--well);
    scale: 0.88;
  }
</style>
