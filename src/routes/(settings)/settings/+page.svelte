<script lang="ts">
  import { HOLD_MS, type Settings } from '#lib/formats/settings.ts';
  import { settingsText } from './text.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { dropParams } from '#lib/app/address.ts';
  import Backup from '../Backup.svelte';
  import Receipts from '#lib/ui/shell/Receipts.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import CellSize from './CellSize.svelte';
  import DesktopClassic from './DesktopClassic.svelte';
  import KeyBinder from './KeyBinder.svelte';
  import Setting from '#lib/ui/kit/Setting.svelte';
  import Slider from './Slider.svelte';
  import Themes from './Themes.svelte';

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
        role="switch"
        aria-labelledby={ids.name}
        aria-describedby={ids.note}
        bind:checked={() => settings[name], (value) => change(name, value)}
      />
    {/snippet}
  </Setting>
{/snippet}

<Page title={shellText[language].pages.settings}>
  <div class="columns">
    <div class="stack">
      <section class="card list">
        <h2 class="eyebrow">{t.look}</h2>
        <Themes />
        <Setting name={t.language}>
          {#snippet children(ids)}
            <select
              aria-labelledby={ids.name}
              bind:value={() => settings.language, (value) => change('language', value)}
            >
              <option value="system">{t.system}</option>
              <option value="en" lang="en">English</option>
              <option value="zh" lang="zh-CN">简体中文</option>
            </select>
          {/snippet}
        </Setting>
        {@render toggle('sound')}
        {@render toggle('animates')}
      </section>
      <section class="card list">
        <h2 class="eyebrow">{t.board}</h2>
        {@render toggle('flagChords')}
        {@render toggle('dimsFinished')}
        {@render toggle('questionMarks')}
      </section>
    </div>
    <div class="stack">
      <div class="card list">
        <details class="fold">
          <summary>{t.speed}</summary>
          <DesktopClassic />
          <CellSize />
          {@render toggle('plainFlag')}
          {@render toggle('livePanel')}
          {@render toggle('restartsOnLoss')}
        </details>
        <details class="fold">
          <summary>{t.pointing}</summary>
          {@render toggle('leftChords')}
          {@render toggle('mouseSwitch')}
          <Slider
            name={t.holdMs}
            text={t.milliseconds(settings.holdMs)}
            range={HOLD_MS}
            step={25}
            bind:value={() => settings.holdMs, (value) => change('holdMs', value)}
          />
        </details>
        <details class="fold">
          <summary>{t.keyboard}</summary>
          <KeyBinder name="digKey" />
          <KeyBinder name="flagKey" />
          {@render toggle('keysAtPointer')}
          <p class="muted">{t.levelKeys}</p>
        </details>
      </div>
      <Backup />
      <Receipts />
    </div>
  </div>
</Page>

<style>
  h2 {
    margin: var(--space-l) 0 var(--space-s);
  }

  details + details {
    border-top: 1px solid var(--line);
  }

  summary {
    padding: var(--space-l) 0;
  }

  p {
    margin: 0 0 var(--space-m);
  }
</style>
