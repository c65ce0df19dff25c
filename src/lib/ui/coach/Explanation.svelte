<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { hintText } from '#lib/text/coach/hints.ts';
  import type { Presentation } from './presentation.ts';
  import './marks.css';

  const { shown, isPraise = false }: { shown: Presentation | undefined; isPraise?: boolean } =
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
  {#each shown?.lines ?? [] as line (line)}
    <p>
      {#each line as piece, index (index)}
        {#if typeof piece === 'string'}{piece}{:else}<span class={['chip', piece.role]}>
            {piece.letter}<span class="place">{piece.place}</span>
          </span>{/if}
      {/each}
    </p>
  {/each}
</div>
{#if shown?.lesson && page.route.id !== '/learn'}
  <a href={resolve(`/learn/?lesson=${shown.lesson}`)}>
    {hintText[preferences.language].lesson(shown.lesson)}
  </a>
{/if}

<style>
  div {
    display: grid;
    gap: 0.35rem;
    font-size: 0.94rem;
    line-height: 1.45;
    text-align: start;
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
    margin: 0;
  }

  a {
    display: inline-flex;
    align-items: center;
    justify-self: start;
    min-height: var(--control);
    font-size: 0.875rem;
  }

  /* A small screen has no room to give each sentence a line of its own. */
  @media (max-height: 700px) {
    div {
      display: block;
      font-size: 0.875rem;
      line-height: 1.4;
    }

    p {
      display: inline;
    }

    p:not(:last-child)::after {
      content: ' ';
    }
  }
</style>
