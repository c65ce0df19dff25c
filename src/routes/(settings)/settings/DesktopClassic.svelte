<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { DESKTOP_CLASSIC, parseSettings, type Settings } from '#lib/formats/settings.ts';
  import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
  import { settingsText } from './text.ts';

  const KEY = 'beforeClassic';
  const NAMES = Object.keys(DESKTOP_CLASSIC) as (keyof typeof DESKTOP_CLASSIC)[];

  const t = $derived(settingsText[preferences.language].classic);
  const id = $props.id();
  const isSet = $derived(
    NAMES.every((name) => preferences.settings[name] === DESKTOP_CLASSIC[name]),
  );
  /** The choices that the preset replaced. They are stored, as it takes a few games to regret it. */
  let before: Partial<Settings> | undefined = $state.raw();

  function readBefore(): Partial<Settings> | undefined {
    const stored = readLocal(KEY);
    return stored ? parseSettings(stored) : undefined;
  }

  $effect(() => void (before = readBefore()));

  const chosen = (isInPreset: boolean): Partial<Settings> =>
    Object.fromEntries(
      Object.entries(preferences.chosen).filter(([name]) => name in DESKTOP_CLASSIC === isInPreset),
    );

  function apply(): void {
    if (isSet) return;
    // After an earlier press, in any tab, today's choices are mostly the preset's own.
    before = readBefore() ?? before ?? chosen(true);
    writeLocal(KEY, before);
    preferences.change(DESKTOP_CLASSIC);
  }

  function goBack(): void {
    // What had not been chosen follows the defaults again.
    preferences.chosen = chosen(false);
    preferences.change(readBefore() ?? before ?? {});
    before = undefined;
    writeLocal(KEY, null);
  }
</script>

<p class="muted" {id}>{t.sets(DESKTOP_CLASSIC.cellSize)}</p>
<div class="row">
  <button aria-pressed={isSet} aria-describedby={id} onclick={apply}>{t.name}</button>
  <button disabled={!before && !isSet} onclick={goBack}>{t.back}</button>
</div>

<style>
  p {
    margin: 0 0 0.6rem;
  }

  div {
    margin-bottom: 0.75rem;
  }
</style>
