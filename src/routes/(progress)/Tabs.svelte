<script lang="ts" module>
  /** Games is another page, with tabs of its own. */
  let wasPressed = false;
</script>

<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { regainFocus } from '#lib/ui/kit/focus.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { progressText } from './text.ts';

  const TABS = [
    ['overview', '/stats/'],
    ['details', '/stats/?details'],
    ['games', '/history/'],
  ] as const;

  const { current }: { current: (typeof TABS)[number][0] } = $props();
  const t = $derived(progressText[preferences.language]);
  /** Null once the page is left, which may be before the focus is given back. */
  let nav: HTMLElement | null = null;

  afterNavigate(() => {
    if (!wasPressed) return;
    wasPressed = false;
    if (nav?.contains(document.activeElement)) tell((speech) => speech.sentence(t.tabs[current]));
    else regainFocus(() => nav?.querySelector<HTMLElement>('[aria-current]')?.focus());
  });
</script>

<nav class="segments" aria-label={t.title} data-sveltekit-keepfocus bind:this={nav}>
  {#each TABS as [tab, path] (tab)}
    <a
      class="button"
      onclick={() => (wasPressed = true)}
      href={resolve(path)}
      aria-current={tab === current ? 'page' : undefined}
    >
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
