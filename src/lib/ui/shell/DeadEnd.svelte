<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { shellText } from '#lib/text/shell.ts';
  import EmptyState from '../kit/EmptyState.svelte';

  const { cause }: { cause: 'missingPage' | 'brokenPage' } = $props();
  const t = $derived(shellText[preferences.language]);
</script>

<svelte:head><title>{t.name}</title></svelte:head>

<main>
  <h1 class="unseen">{t.name}</h1>
  <EmptyState mood="crying" text={t[cause]}>
    <a class="button primary large" href={resolve('/')}>{t.toGame}</a>
  </EmptyState>
</main>
