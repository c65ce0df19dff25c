import { MediaQuery } from 'svelte/reactivity';
import { parseChoice } from '#lib/core/spec.ts';
import { versionOf } from '#lib/record/migrations.ts';
import {
  DEFAULT_SETTINGS,
  LANGUAGES,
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

const WORDING = {
  en: () => import('#lib/text/first-screen.ts?only=en'),
  zh: () => import('#lib/text/first-screen.ts?only=zh'),
};

/** The player's settings, and what follows from them and from the system's. */
class Preferences {
  /** Only what the player has chosen, so that the rest follows the defaults. */
  chosen: Partial<Settings> = $state.raw({});
  /** The language on show. It follows the one that is wanted as soon as that has loaded. */
  language: Language = $state('en');
  /** From a `lang=` link: it holds for this visit and is not remembered. */
  #linkLanguage: Language | undefined;
  #isFromNewerVersion = false;

  readonly settings: Settings = $derived({ ...DEFAULT_SETTINGS, ...this.chosen });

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

  /** Call it before anything is shown. */
  start(): Promise<void> {
    this.#readStored();
    this.#readLink();
    return this.#loadLanguage();
  }

  /** Takes up what another tab has stored. */
  load(): void {
    this.#readStored();
    this.#loadLanguage().catch(notices.report);
  }

  followLink(): void {
    this.#readLink();
    this.#loadLanguage().catch(notices.report);
  }

  #readLink(): void {
    const lang = new URLSearchParams(location.search).get('lang');
    try {
      // A regional tag such as zh-CN names the same language.
      if (lang) this.#linkLanguage = parseChoice('lang', lang.split('-')[0], LANGUAGES);
    } catch (error) {
      notices.report(error, 'link');
    }
  }

  get #wanted(): Language {
    const { language } = this.settings;
    return (
      this.#linkLanguage ?? (language === 'system' ? pickLanguage(navigator.languages) : language)
    );
  }

  async #loadLanguage(): Promise<void> {
    const wanted = this.#wanted;
    await WORDING[wanted]();
    if (wanted === this.#wanted) this.language = wanted;
  }

  #readStored(): void {
    const stored = readLocal('settings');
    this.#isFromNewerVersion = versionOf(stored) > SETTINGS_VERSION;
    if (this.#isFromNewerVersion) notices.storage('newerSettings', 'settings');
    else this.chosen = parseSettings(stored);
  }

  change(changes: Partial<Settings>): void {
    this.chosen = { ...this.chosen, ...changes };
    if (changes.language) {
      this.#linkLanguage = undefined;
      this.#loadLanguage().catch(notices.report);
    }
    if (this.#isFromNewerVersion) return;
    if (writeLocal('settings', makeSettings(this.chosen))) notices.storageWorks('settings');
    else notices.storage('settings', 'settings');
  }
}

export const preferences = new Preferences();
