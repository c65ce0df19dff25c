<script lang="ts">
  import { CircleHelp } from 'lucide';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { progressText } from './text.ts';

  const { topic }: { topic: 'progress' | 'figures' } = $props();
  const name = $derived(progressText[preferences.language].help[topic]);
</script>

<a class="button quiet icon" href={resolve(`/help/#${topic}`)} aria-label={name}>
  <Icon icon={CircleHelp} size={18} />
</a>

<style>
  a.button {
    margin: calc(var(--space-m) * -1) calc(var(--space-s) * -1);
    color: var(--muted);
  }
</style>
