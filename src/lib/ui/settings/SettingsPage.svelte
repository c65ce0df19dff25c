<script lang="ts">
  import { PROOF_GRADES } from '#lib/core/grade.ts';
  import { HOLD_MS, THEMES, type Settings } from '#lib/formats/settings.ts';
  import { dealingText } from '#lib/text/dealing.ts';
  import { settingsText } from '#lib/text/settings.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { dropParams } from '#lib/app/address.ts';
  import Backup from '../files/Backup.svelte';
  import Persistence from '../files/Persistence.svelte';
  import Page from '../shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import KeyBinder from './KeyBinder.svelte';

  const { language, settings } = $derived(preferences);
  const t = $derived(settingsText[language]);

  function change<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    preferences.change({ [name]: value });
    if (name === 'language') dropParams(['lang']);
  }
</script>

{#snippet toggle(name: keyof typeof t.switches)}
  <label>
    {t.switches[name]}
    <input type="checkbox" bind:checked={() => settings[name], (value) => change(name, value)} />
  </label>
{/snippet}

<Page title={shellText[language].pages.settings}>
  <section class="card">
    <h2>{t.look}</h2>
    <label>
      {t.language}
      <select bind:value={() => settings.language, (value) => change('language', value)}>
        <option value="system">{t.system}</option>
        <option value="en" lang="en">English</option>
        <option value="zh" lang="zh-CN">简体中文</option>
      </select>
    </label>
    <label>
      {t.theme}
      <select bind:value={() => settings.theme, (value) => change('theme', value)}>
        <option value="system">{t.system}</option>
        {#each THEMES as theme (theme)}<option value={theme}>{t.themes[theme]}</option>{/each}
      </select>
    </label>
    {@render toggle('sound')}
  </section>
  <section class="card">
    <h2>{t.game}</h2>
    {@render toggle('opening')}
    {@render toggle('questionMarks')}
    <label>
      {t.cap}
      <select bind:value={() => settings.cap, (value) => change('cap', value)}>
        {#each PROOF_GRADES as grade (grade)}<option value={grade}>
            {dealingText[language].grades[grade]}
          </option>{/each}
      </select>
    </label>
    <p class="muted">{t.nextGame}</p>
  </section>
  <section class="card">
    <h2>{t.controls}</h2>
    {@render toggle('leftChords')}
    <label>
      {t.holdMs}
      <span class="row">
        <span class="muted">{t.milliseconds(settings.holdMs)}</span>
        <input
          type="range"
          min={HOLD_MS.least}
          max={HOLD_MS.most}
          step="25"
          bind:value={() => settings.holdMs, (value) => change('holdMs', value)}
        />
      </span>
    </label>
    <KeyBinder name="digKey" />
    <KeyBinder name="flagKey" />
    {@render toggle('keysAtPointer')}
  </section>
  <Backup />
  <Persistence />
</Page>

<style>
  section :global(label) {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: 3rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }

  .row {
    justify-content: end;
  }

  [type='checkbox'] {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
  }
</style>
