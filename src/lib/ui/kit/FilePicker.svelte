<script lang="ts">
  import { onMount } from 'svelte';

  interface Props {
    label: string;
    primary?: boolean;
    onpick: (files: File[]) => void;
  }

  const { label, primary = false, onpick }: Props = $props();

  let input: HTMLInputElement;

  function pick(): void {
    if (input.files?.length) onpick([...input.files]);
    // So that picking the same file again is a change too.
    input.value = '';
  }

  // A file may have been picked while the page was still loading.
  onMount(pick);
</script>

<label class={['button', { primary, large: primary }]}>
  {label}<input class="unseen" type="file" multiple onchange={pick} bind:this={input} />
</label>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
