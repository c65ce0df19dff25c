<script lang="ts">
  import type { Snippet } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { shellText } from '#lib/text/shell.ts';
  import '../kit/content.css';
  import '../kit/fields.css';
  import './page.css';

  interface Props {
    title: string;
    /** The page is a task that has its own first row, and on a phone the tabs step aside for it. */
    isImmersive?: boolean;
    /** The state of the page's puzzle, for `data-puzzle`. */
    puzzle?: string;
    /** Controls that stand beside the title. */
    tools?: Snippet;
    children: Snippet;
  }

  const { title, isImmersive = false, puzzle, tools, children }: Props = $props();
  const session = useSession();
</script>

<svelte:head><title>{title} · {shellText[preferences.language].name}</title></svelte:head>

<main class={['page', { immersive: isImmersive }]} data-state={session.state} data-puzzle={puzzle}>
  {#if isImmersive}
    <h1 class="unseen">{title}</h1>
  {:else}
    <div class="row top">
      <h1>{title}</h1>
      {@render tools?.()}
    </div>
  {/if}
  {@render children()}
</main>
