<script lang="ts">
  import { X } from 'lucide';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../kit/Icon.svelte';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
</script>

<div class="notices">
  {#each notices.list as { topic, text } (topic)}
    <div role="alert">
      <p>{text(preferences.language)}</p>
      <button
        class="quiet icon"
        aria-label={shellText[preferences.language].dismiss}
        onclick={() => notices.dismiss(topic)}
      >
        <Icon icon={X} />
      </button>
    </div>
  {/each}
</div>

<style>
  /* In the flow of the page, so that it covers nothing. */
  .notices {
    display: grid;
    justify-items: center;
  }

  [role='alert'] {
    display: flex;
    align-items: center;
    max-width: 46rem;
    margin: var(--notice-margin, 6px 56px 0 var(--space-l));
    padding-left: var(--space-m);
    border-radius: var(--radius);
    background: var(--soft);
    box-shadow: inset 0 0 0 1px var(--lip);
    font-size: var(--text-s);
    line-height: 1.2;
  }

  p {
    margin: var(--space-xs) 0;
    overflow-wrap: anywhere;
  }
</style>
