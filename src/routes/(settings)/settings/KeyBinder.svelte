<script lang="ts">
  import { controlsText } from '#lib/text/controls.ts';
  import { settingsText } from './text.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { keyRefusal, type KeyRefusal, type KeySetting } from './key-refusal.ts';
  import Setting from '#lib/ui/kit/Setting.svelte';

  const { name }: { name: KeySetting } = $props();
  const t = $derived(settingsText[preferences.language]);
  const { keyName } = $derived(controlsText[preferences.language]);
  let isListening = $state(false);
  let refused: { key: string; why: KeyRefusal } | undefined = $state.raw();
  const shown = $derived(isListening ? t.pressKey : keyName(preferences.settings[name]));

  const reason = $derived.by(() => {
    if (!refused) return '';
    const { key, why } = refused;
    const named = key.length > 1 ? key : keyName(key);
    if (why === 'combination') return t.combination;
    return why === 'noCharacter' ? t.noCharacter(named) : t.keyTaken(named, t.jobs[why]);
  });

  function listen({ currentTarget }: { currentTarget: HTMLElement }): void {
    isListening = true;
    // Safari gives a clicked button no focus.
    currentTarget.focus();
  }

  function bind(event: KeyboardEvent): void {
    const { key } = event;
    if (!isListening || key === 'Tab' || key === 'Shift') return;
    event.preventDefault();
    if (event.repeat) return;
    const why = key === 'Escape' ? undefined : keyRefusal(event, name, preferences.settings);
    if (!why && key !== 'Escape') preferences.change({ [name]: key.toLowerCase() });
    refused = why && { key, why };
    isListening = why !== undefined;
  }
</script>

<Setting name={t[name]}>
  <button
    aria-label="{t[name]}: {shown}"
    onclick={listen}
    onblur={() => (isListening = false)}
    onkeydown={bind}
  >
    {shown}
  </button>
</Setting>
<!-- It outlasts the focus, or what is pressed next would move as it went. -->
{#if reason}<p class="error" role="alert">{reason}</p>{/if}

<style>
  button {
    min-width: 8rem;
  }

  p {
    margin: 0 0 0.5rem;
    font-size: var(--text-s);
  }
</style>
