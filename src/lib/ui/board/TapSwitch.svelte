<script lang="ts">
  import { Flag, Shovel } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { playText } from '#lib/text/play.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';

  const { isDisabled }: { isDisabled: boolean } = $props();
  const t = $derived(playText[preferences.language]);
</script>

<div class="tap-switch segments" role="group" aria-label={t.tapDoes}>
  {#each ['dig', 'flag'] as const as name (name)}
    <button
      disabled={isDisabled}
      aria-pressed={preferences.tapFlags === (name === 'flag')}
      onclick={() => preferences.change({ tapFlags: name === 'flag' })}
    >
      <Icon icon={name === 'dig' ? Shovel : Flag} size={18} />{t[name]}
    </button>
  {/each}
</div>
