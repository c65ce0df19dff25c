<script lang="ts">
  import Setting from '#lib/ui/kit/Setting.svelte';

  interface Props {
    name: string;
    value: number;
    /** The value in words, with its unit. */
    text: string;
    range: { readonly least: number; readonly most: number };
    step?: number;
    disabled?: boolean;
  }

  let { name, value = $bindable(), text, range, step = 1, disabled = false }: Props = $props();
</script>

<Setting {name} isWide>
  {#snippet children(ids)}
    <span class="slider">
      <input
        type="range"
        min={range.least}
        max={range.most}
        {step}
        {disabled}
        aria-valuetext={text}
        aria-labelledby={ids.name}
        aria-describedby={ids.note}
        bind:value
      />
      <span class="muted" aria-hidden="true">{text}</span>
    </span>
  {/snippet}
</Setting>

<style>
  /* The figure has a width of its own, so that the track stays put under a drag. */
  .slider {
    display: grid;
    flex: none;
    grid-template-columns: minmax(11rem, 1fr) 4.25rem;
    align-items: center;
    text-align: end;
  }
</style>
