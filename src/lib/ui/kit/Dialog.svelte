<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from './Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is removed, not closed, would leave the focus nowhere.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  });
</script>

<dialog class="card" aria-label={title} bind:this={dialog} {onclose}>
  <h2>{title}</h2>
  {@render children()}
  <button class="quiet" aria-label={shellText[preferences.language].close} onclick={onclose}>
    <Icon name="close" />
  </button>
</dialog>

<style>
  dialog {
    width: min(30rem, 100% - 1.5rem);
    padding: 1.25rem;
    text-align: start;
  }

  dialog::backdrop {
    background: #1b100888;
  }

  h2 {
    margin: 0 2.5rem 1rem 0;
    font-size: 1.15rem;
  }

  button {
    position: absolute;
    top: 0.75rem;
    right: 0.5rem;
  }
</style>
