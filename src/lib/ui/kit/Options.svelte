<script lang="ts" generics="Value extends string | boolean">
  interface Props {
    legend: string;
    value: Value;
    options: readonly (readonly [value: Value, name: string, line: string])[];
    onchoose: (value: Value) => void;
  }

  const { legend, value, options, onchoose }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend class="muted">{legend}</legend>
  {#each options as [option, name, line], index (option)}
    <label>
      <input
        type="radio"
        name={id}
        checked={option === value}
        aria-labelledby="{id}-name-{index}"
        aria-describedby="{id}-line-{index}"
        onchange={() => onchoose(option)}
      />
      <b id="{id}-name-{index}">{name}</b>
      <span id="{id}-line-{index}">{line}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 0.6rem;
    padding: 0.4rem 0.75rem;
    border-radius: var(--radius);
    line-height: 1.3;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--soft);
  }

  input {
    grid-row: span 2;
    margin: 0;
  }

  span {
    color: var(--muted);
    font-size: var(--text-s);
  }
</style>
