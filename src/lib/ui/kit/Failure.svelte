<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { shellText } from '#lib/text/shell.ts';

  const { onretry }: { onretry: (event: Event) => void } = $props();
  const t = $derived(shellText[preferences.language]);
</script>

<!-- For any request that the worker did not answer. -->
<div class="row centred" role="alert">
  <b class="error">{t.solverFailed}</b>
  <button onclick={onretry}>{t.retry}</button>
</div>
