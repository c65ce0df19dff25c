<script lang="ts">
  import { isBindableKey } from '#lib/formats/settings.ts';
  import { controlsText } from '#lib/text/controls.ts';
  import { settingsText } from '#lib/text/settings.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const { name }: { name: 'digKey' | 'flagKey' } = $props();
  const t = $derived(settingsText[preferences.language]);
  const { keyName } = $derived(controlsText[preferences.language]);
  let isListening = $state(false);
  let refused = $state('');

  function bind(event: KeyboardEvent): void {
    if (!isListening || event.key === 'Tab' || event.key === 'Shift') return;
    event.preventDefault();
    const key = event.key.toLowerCase();
    const other = preferences.settings[name === 'digKey' ? 'flagKey' : 'digKey'];
    const isFree = isBindableKey(key) && key !== other;
    if (isFree) preferences.change({ [name]: key });
    refused = isFree || key === 'escape' ? '' : key;
    isListening = refused !== '';
  }
</script>

<label>
  {t[name]}
  <button
    aria-label="{t[name]}: {isListening ? t.pressKey : keyName(preferences.settings[name])}"
    onclick={() => (isListening = true)}
    onblur={() => (isListening = false)}
    onkeydown={bind}
  >
    {isListening ? t.pressKey : keyName(preferences.settings[name])}
  </button>
</label>
{#if refused && isListening}<p class="error" role="alert">{t.keyTaken(keyName(refused))}</p>{/if}

<style>
  button {
    min-width: 5rem;
  }
</style>
