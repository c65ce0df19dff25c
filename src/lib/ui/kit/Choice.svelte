<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [value: Value, name: string])[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="muted" for={id}>{label}</label>
  <select {id} bind:value>
    {#each options as [option, name] (option)}<option value={option}>{name}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 100%;
  }
</style>
