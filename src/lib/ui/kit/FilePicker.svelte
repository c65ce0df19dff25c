<script lang="ts">
  interface Props {
    label: string;
    primary?: boolean;
    onpick: (files: File[]) => void;
  }

  const { label, primary = false, onpick }: Props = $props();

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onpick([...input.files]);
    // So that picking the same file again is a change too.
    input.value = '';
  }
</script>

<label class={['button', { primary }]}>
  {label}<input class="unseen" type="file" multiple onchange={pick} />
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
