<script lang="ts">
  import { routePath } from '#lib/app/route.ts';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { shellText } from '#lib/text/shell.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { isAt, PATHS, placeOf, type PageName } from './places.ts';
  import '../kit/fields.css';
  import './page.css';

  interface Props {
    title: string;
    wide?: boolean;
    /** The state of the page's puzzle, for `data-puzzle`. */
    puzzle?: string;
    children: Snippet;
  }

  const { title, wide = false, puzzle, children }: Props = $props();
  const session = useSession();
  const t = $derived(shellText[preferences.language]);
  const place = $derived(placeOf(routePath()));
  const tabs: readonly PageName[] = $derived(place?.pages ?? []);
</script>

<svelte:head><title>{title} · {t.name}</title></svelte:head>

<main class={['page', { wide }]} data-state={session.state} data-puzzle={puzzle}>
  <div class="row heading top">
    <h1>{title}</h1>
    {#if tabs.length > 1}
      <nav class="segments" aria-label={place && t.places[place.name]}>
        {#each tabs as name (name)}
          <a
            class="button quiet"
            href={resolve(PATHS[name])}
            aria-current={isAt(name, routePath()) ? 'page' : undefined}
          >
            {t.pages[name]}
          </a>
        {/each}
      </nav>
    {/if}
  </div>
  {@render children()}
</main>
