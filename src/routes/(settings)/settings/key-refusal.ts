import { isBindableKey, type Settings } from '#lib/formats/settings.ts';
import type { settingsText } from './text.ts';

export type KeySetting = 'digKey' | 'flagKey';
type Job = keyof typeof settingsText.en.jobs;

const JOBS: Record<Exclude<Job, KeySetting>, readonly string[]> = {
  newGame: ['n', 'f2'],
  pause: ['p'],
  hint: ['h'],
  around: ['a'],
  clock: ['t'],
  jump: ['j'],
  list: ['?'],
  zoom: ['+', '=', '-', '0'],
  open: ['enter'],
  walk: ['arrowleft', 'arrowright', 'arrowup', 'arrowdown', 'home', 'end', 'pageup', 'pagedown'],
};

export type KeyRefusal = Job | 'noCharacter' | 'combination';

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Why a key cannot be given to digging or flagging, if it cannot. */
export function keyRefusal(
  press: KeyPress,
  name: KeySetting,
  settings: Pick<Settings, KeySetting>,
): KeyRefusal | undefined {
  if (press.ctrlKey || press.altKey || press.metaKey) return 'combination';
  const key = press.key.toLowerCase();
  const other = name === 'digKey' ? 'flagKey' : 'digKey';
  if (key === settings[other]) return other;
  if (isBindableKey(key)) return undefined;
  const jobs = Object.keys(JOBS) as (keyof typeof JOBS)[];
  return jobs.find((job) => JOBS[job].includes(key)) ?? 'noCharacter';
}
