<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { THEMES } from '#lib/formats/settings.ts';
  import CellPicture from '#lib/ui/art/CellPicture.svelte';
  import { settingsText } from './text.ts';

  const t = $derived(settingsText[preferences.language]);
</script>

<div role="radiogroup" aria-label={t.theme}>
  {#each ['system', ...THEMES] as const as theme (theme)}
    <label>
      <input
        type="radio"
        name="theme"
        checked={preferences.settings.theme === theme}
        onchange={() => preferences.change({ theme })}
      />
      <span>
        {#if theme === 'system'}
          <CellPicture rows={['1', '.']} side={26} theme="light" />
          <CellPicture rows={['2', '.']} side={26} theme="dark" />
        {:else}
          <CellPicture rows={['12', '..']} side={26} {theme} />
        {/if}
      </span>
      {theme === 'system' ? t.system : t.themes[theme]}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-xs);
    margin-bottom: var(--space-m);
  }

  @media (min-width: 1100px) {
    div {
      grid-template-columns: repeat(6, 1fr);
    }
  }

  label {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: var(--space-xs);
    padding: var(--space-s) 0;
    border: 2px solid transparent;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 700;
    text-align: center;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--soft);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
  }

  span {
    display: flex;
    overflow: hidden;
    border-radius: calc(var(--radius) / 2);
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
