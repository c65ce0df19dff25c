<script lang="ts">
  import { resolve } from '$app/paths';
  import { inbox } from '#lib/app/inbox.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { historyText } from '#lib/text/history.ts';
  import EmptyState from '#lib/ui/kit/EmptyState.svelte';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';
  import { progressText } from './text.ts';

  const { text }: { text: string } = $props();
  const { language } = $derived(preferences);
</script>

<EmptyState {text}>
  <div class="row centred">
    <a class="button primary" href={resolve('/')}>{progressText[language].play}</a>
    <FilePicker label={historyText[language].import} onpick={inbox.receive} />
  </div>
</EmptyState>
