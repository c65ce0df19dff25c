<script lang="ts">
  import type { Presentation } from './presentation.ts';
  import './marks.css';

  const { lines, isPraise = false }: { lines: Presentation['lines']; isPraise?: boolean } =
    $props();
  let element: HTMLElement;

  /** For a button that gives way to this text, and would leave the focus nowhere. */
  export function focus(): void {
    element.focus({ preventScroll: true });
  }
</script>

<!-- It stays on the page while it is empty, so that a screen reader hears it fill. -->
<div
  role="status"
  data-testid="explanation"
  tabindex="-1"
  class={{ praise: isPraise }}
  bind:this={element}
>
  {#each lines as line (line)}
    <p>
      {#each line as piece, index (index)}
        {#if typeof piece === 'string'}{piece}{:else}<span class={['chip', piece.role]}>
            {piece.letter}<span class="place">{piece.place}</span>
          </span>{/if}
      {/each}
    </p>
  {/each}
</div>

<style>
  div {
    font-size: 0.94rem;
    line-height: 1.45;
    outline: 0;
  }

  .praise p:first-child {
    color: var(--good);
    font-weight: 700;
  }

  /* Spoken only. Taking it out of the flow would let a full stop wrap away from its letter. */
  .place {
    font-size: 0;
  }

  p {
    margin: 0.15rem 0;
  }
</style>
