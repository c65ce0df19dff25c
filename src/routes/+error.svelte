<script lang="ts">
  import { page } from '$app/state';
  import { shellText } from '#lib/text/shell.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const t = $derived(shellText[preferences.language]);
</script>

<main class="centred"><h1>{page.status === 404 ? t.missingPage : t.brokenPage}</h1></main>
