<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { formText } from '#lib/text/forms.ts';

  interface Props {
    name: keyof typeof formText.en.fields;
    /** As typed, so that a complaint can quote it. */
    text: string;
  }

  let { name, text = $bindable() }: Props = $props();
</script>

<label>
  {formText[preferences.language].fields[name]}
  <input
    {name}
    inputmode="numeric"
    autocomplete="off"
    onfocus={({ currentTarget }) => currentTarget.select()}
    bind:value={text}
  />
</label>

<style>
  label {
    display: grid;
    gap: var(--space-xs);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 700;
    text-align: center;
  }

  input {
    width: 100%;
    color: var(--ink);
    font-size: var(--text-l);
    font-weight: 800;
    text-align: center;
  }
</style>
