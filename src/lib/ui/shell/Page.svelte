<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shellText } from '#lib/text/shell.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import './page.css';

  interface Props {
    title: string;
    wide?: boolean;
    children: Snippet;
  }

  const { title, wide = false, children }: Props = $props();
  const session = useSession();
</script>

<svelte:head><title>{title} · {shellText[preferences.language].name}</title></svelte:head>

<main class={['page', { wide }]} data-state={session.state}>
  <h1>{title}</h1>
  {@render children()}
</main>
