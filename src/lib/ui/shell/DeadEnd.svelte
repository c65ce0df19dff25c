<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Face from '../art/Face.svelte';

  const { cause }: { cause: 'missingPage' | 'brokenPage' } = $props();
  const t = $derived(shellText[preferences.language]);
</script>

<svelte:head><title>{t.name}</title></svelte:head>

<main>
  <Face mood="crying" />
  <h1>{t[cause]}</h1>
  <a class="button primary" href={resolve('/')}>{t.toGame}</a>
</main>

<style>
  main {
    --face: 96px;
    display: grid;
    justify-items: center;
    gap: 1rem;
    padding: 12vh 1rem;
    text-align: center;
  }

  h1 {
    margin: 0;
    font-size: 1.3rem;
  }
</style>
