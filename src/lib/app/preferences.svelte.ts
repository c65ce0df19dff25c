import { MediaQuery } from 'svelte/reactivity';
import { versionOf } from '#lib/record/migrations.ts';
import {
  DEFAULT_SETTINGS,
  makeSettings,
  parseSettings,
  SETTINGS_VERSION,
  type Language,
  type Settings,
  type Theme,
} from '#lib/formats/settings.ts';
import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
import { pickLanguage } from '#lib/text/dictionary.ts';
import { notices } from './notices.svelte.ts';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
const forcesColours = new MediaQuery('forced-colors: active');
const prefersStillness = new MediaQuery('prefers-reduced-motion: reduce');
const hasTouch = new MediaQuery('any-pointer: coarse');
const lacksMouse = new MediaQuery('any-hover: none');

/** The player's settings, and what follows from them and from the system's. */
class Preferences {
  /** Only what the player has chosen, so that the rest follows the defaults. */
  chosen: Partial<Settings> = $state.raw({});
  /** From a `lang=` link: it holds for this visit and is not remembered. */
  linkLanguage: Language | undefined = $state();
  #systemLanguage: Language = $state('en');
  #isFromNewerVersion = false;

  readonly settings: Settings = $derived({ ...DEFAULT_SETTINGS, ...this.chosen });

  readonly language: Language = $derived.by(() => {
    const { language } = this.settings;
    return this.linkLanguage ?? (language === 'system' ? this.#systemLanguage : language);
  });

  readonly theme: Theme = $derived.by(() => {
    const { theme } = this.settings;
    if (forcesColours.current) return 'contrast';
    return theme !== 'system' ? theme : prefersDark.current ? 'dark' : 'light';
  });

  readonly allowsMotion: boolean = $derived(this.settings.animates && !prefersStillness.current);

  readonly isTouchOnly: boolean = $derived(hasTouch.current && lacksMouse.current);
  readonly showsSwitch: boolean = $derived(hasTouch.current || this.settings.mouseSwitch);
  /** For a board that has the Dig/Flag switch beside it. */
  readonly tapFlags: boolean = $derived(this.showsSwitch && this.settings.tapFlags);

  load(): void {
    const stored = readLocal('settings');
    this.#systemLanguage = pickLanguage(navigator.languages);
    this.#isFromNewerVersion = versionOf(stored) > SETTINGS_VERSION;
    if (this.#isFromNewerVersion) notices.storage('newerSettings', 'settings');
    else this.chosen = parseSettings(stored);
  }

  change(changes: Partial<Settings>): void {
    this.chosen = { ...this.chosen, ...changes };
    if (changes.language) this.linkLanguage = undefined;
    if (this.#isFromNewerVersion) return;
    if (writeLocal('settings', makeSettings(this.chosen))) notices.storageWorks('settings');
    else notices.storage('settings', 'settings');
  }
}

export const preferences = new Preferences();
