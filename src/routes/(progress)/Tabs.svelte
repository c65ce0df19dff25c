<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { progressText } from './text.ts';

  const TABS = [
    ['overview', '/stats/'],
    ['details', '/stats/?details'],
    ['games', '/history/'],
  ] as const;

  const { current }: { current: (typeof TABS)[number][0] } = $props();
  const t = $derived(progressText[preferences.language]);
</script>

<nav class="segments" aria-label={t.title} data-sveltekit-keepfocus>
  {#each TABS as [tab, path] (tab)}
    <a class="button" href={resolve(path)} aria-current={tab === current ? 'page' : undefined}>
      {t.tabs[tab]}
    </a>
  {/each}
</nav>

<style>
  nav {
    margin-left: auto;
  }

  /* The Menu button has the corner. */
  @media (max-width: 899px), (max-height: 500px) {
    nav {
      margin-right: var(--control);
    }
  }

  @media (max-width: 699px) {
    nav {
      width: 100%;
      margin: 0 0 var(--space-xs);
    }

    a {
      flex: 1;
    }
  }
</style>
