<script lang="ts">
  import { routePath } from '#lib/app/route.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../kit/Icon.svelte';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
</script>

<div class={['notices', { floating: routePath() === '/' }]}>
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
</div>

<style>
  .notices {
    position: sticky;
    z-index: 3;
    top: 0;
    display: grid;
    justify-items: center;
    gap: 4px;
    padding: 0 0.5rem;
    pointer-events: none;
  }

  /* In mid-game a notice must not move the board, so it lies over what is least needed. */
  .floating {
    position: fixed;
    inset: 4px 0 auto var(--rail);
  }

  [role='alert'] {
    display: flex;
    align-items: center;
    max-width: 46rem;
    padding-left: 0.9rem;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 0.875rem;
    line-height: 1.3;
    pointer-events: auto;
  }

  p {
    margin: 0.3rem 0;
    overflow-wrap: anywhere;
  }

  @media (min-width: 900px) and (min-height: 501px) {
    .floating {
      inset: auto 4px 12px auto;
      width: 300px;
    }
  }
</style>
