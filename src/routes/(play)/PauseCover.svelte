<script lang="ts">
  import { Play } from 'lucide';
  import { playText } from '#lib/text/play.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const { onresume }: { onresume: (event: Event) => void } = $props();
  const t = $derived(playText[preferences.language]);
  let button: HTMLButtonElement;

  $effect(() => button.focus({ preventScroll: true }));
</script>

<!-- It resumes on `click`, the last event of a tap, so that none of the tap reaches the board. -->
<button data-testid="resume" onclick={onresume} bind:this={button}>
  <span class="button primary"><Icon icon={Play} /> {t.resume}</span>
</button>

<style>
  button {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max(100%, 8rem);
    height: max(100%, 5rem);
    background: var(--well);
    translate: -50% -50%;
  }

  button:focus-visible {
    outline: 0;
  }

  button:focus-visible .button {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  .button {
    min-height: 2.75rem;
    font-size: 1.05rem;
  }
</style>
