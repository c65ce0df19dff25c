<script lang="ts">
  import { controlsText, keyRowsOf, type KeyScope } from '#lib/text/controls.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import ControlTable from './ControlTable.svelte';

  const { scope, onclose }: { scope?: KeyScope; onclose: () => void } = $props();
  const { language, settings } = $derived(preferences);
</script>

<Dialog title={controlsText[language].keyboard} {onclose}>
  <ControlTable rows={keyRowsOf(settings, language, scope)} />
</Dialog>
