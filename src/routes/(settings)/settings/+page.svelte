<script lang="ts">
  import { HOLD_MS, THEMES, type Settings } from '#lib/formats/settings.ts';
  import { settingsText } from './text.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { dropParams } from '#lib/app/address.ts';
  import Backup from '../Backup.svelte';
  import Persistence from '../Persistence.svelte';
  import Receipts from '#lib/ui/shell/Receipts.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import CellSize from './CellSize.svelte';
  import DesktopClassic from './DesktopClassic.svelte';
  import KeyBinder from './KeyBinder.svelte';
  import Setting from '#lib/ui/kit/Setting.svelte';
  import Slider from './Slider.svelte';

  const { language, settings } = $derived(preferences);
  const t = $derived(settingsText[language]);

  function change<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    preferences.change({ [name]: value });
    if (name === 'language') dropParams(['lang']);
  }
</script>

{#snippet toggle(name: keyof typeof t.switches)}
  <Setting name={t.switches[name][0]} note={t.switches[name][1]}>
    {#snippet children(ids)}
      <input
        type="checkbox"
        aria-labelledby={ids.name}
        aria-describedby={ids.note}
        bind:checked={() => settings[name], (value) => change(name, value)}
      />
    {/snippet}
  </Setting>
{/snippet}

<Page title={shellText[language].pages.settings}>
  <section class="card">
    <h2>{t.look}</h2>
    <Setting name={t.language}>
      {#snippet children(ids)}
        <select
          aria-labelledby={ids.name}
          aria-describedby={ids.note}
          bind:value={() => settings.language, (value) => change('language', value)}
        >
          <option value="system">{t.system}</option>
          <option value="en" lang="en">English</option>
          <option value="zh" lang="zh-CN">简体中文</option>
        </select>
      {/snippet}
    </Setting>
    <Setting name={t.theme}>
      {#snippet children(ids)}
        <select
          aria-labelledby={ids.name}
          aria-describedby={ids.note}
          bind:value={() => settings.theme, (value) => change('theme', value)}
        >
          <option value="system">{t.system}</option>
          {#each THEMES as theme (theme)}<option value={theme}>{t.themes[theme]}</option>{/each}
        </select>
      {/snippet}
    </Setting>
    {@render toggle('sound')}
    {@render toggle('animates')}
  </section>
  <section class="card">
    <h2>{t.speed}</h2>
    <DesktopClassic />
    <CellSize />
    {@render toggle('plainFlag')}
    {@render toggle('livePanel')}
    {@render toggle('restartsOnLoss')}
  </section>
  <section class="card">
    <h2>{t.pointing}</h2>
    {@render toggle('questionMarks')}
    {@render toggle('leftChords')}
    {@render toggle('mouseSwitch')}
    <Slider
      name={t.holdMs}
      text={t.milliseconds(settings.holdMs)}
      range={HOLD_MS}
      step={25}
      bind:value={() => settings.holdMs, (value) => change('holdMs', value)}
    />
  </section>
  <section class="card">
    <h2>{t.keyboard}</h2>
    <KeyBinder name="digKey" />
    <KeyBinder name="flagKey" />
    {@render toggle('keysAtPointer')}
    <p class="muted">{t.levelKeys}</p>
  </section>
  <Backup />
  <Receipts />
  <Persistence />
</Page>

<style>
  select {
    width: 11.5rem;
  }

  p {
    margin: 0;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
</style>
