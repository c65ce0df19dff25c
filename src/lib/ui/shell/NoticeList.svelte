<script lang="ts">
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../kit/Icon.svelte';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
</script>

{#each notices.list as { topic, text } (topic)}
  <div role="alert">
    <p>{text(preferences.language)}</p>
    <button
      class="quiet"
      aria-label={shellText[preferences.language].dismiss}
      onclick={() => notices.dismiss(topic)}
    >
      <Icon name="close" />
    </button>
  </div>
{/each}

<style>
  /* Over the header's middle, so that a notice in mid-game never moves the board. */
  div {
    position: fixed;
    z-index: 3;
    top: 4px;
    left: 50%;
    display: flex;
    align-items: center;
    width: max-content;
    max-width: min(46rem, 100% - 1rem);
    padding-left: 0.9rem;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 0.875rem;
    translate: -50%;
  }

  div + div {
    top: auto;
    bottom: 4px;
  }

  p {
    margin: 0.3rem 0;
    overflow-wrap: anywhere;
  }
</style>
