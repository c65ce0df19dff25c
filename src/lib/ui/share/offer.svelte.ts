// What there is to send of one game.
import { resolve } from '$app/paths';
import { useMatch } from '#lib/app/match.svelte.ts';
import { preferences } from '#lib/app/preferences.svelte.ts';
import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
import { makeRaceLink, nicknameOf, raceOf } from '#lib/formats/race-link.ts';
import {
  makeFragment,
  makeSharedFile,
  raceAgainst,
  rivalOf,
  type SharedKind,
} from '#lib/formats/share.ts';
import type { Message } from '#lib/machine/sharing.ts';
import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
import { dailyWin } from '#lib/progress/daily.ts';
import { isSharedBoard } from '#lib/record/labels.ts';
import { progressOverTime } from '#lib/record/pace.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { dailyText } from '#lib/text/daily.ts';
import { sortableDay } from '#lib/text/dates.ts';
import { hundredths, percent, specLabel } from '#lib/text/numbers.ts';
import { answerOf, caveatText, invitationOf, patternOf, shareText } from '#lib/text/share.ts';
import { drawCard } from './card.ts';

const CARD_STEPS = 40;
const PATTERN_STEPS = 10;

let typedName = $state(nicknameOf(String(readLocal('nickname') ?? '')));

export const nickname = {
  get current(): string {
    return typedName;
  },
  set current(text: string) {
    typedName = text;
    writeLocal('nickname', nicknameOf(text) || null);
  },
};

export interface Offer {
  /** False until the history has said whether this was a first try. */
  readonly isReady: boolean;
  readonly hasCard: boolean;
  /** What one press sends. Like a link, it is null where the board is too large. */
  message(): Promise<Message | null>;
  link(kind: SharedKind): Promise<Message | null>;
  file(kind: SharedKind): Promise<File>;
  card(): Promise<File | undefined>;
}

/**
 * `isOwn` is false for a game that came in someone else's link or file. `isAnswer` sends a race
 * back to whoever set it. Call it while a component is set up.
 */
export function useOffer(record: GameRecord, isOwn: boolean, isAnswer: boolean): Offer {
  const raced = isOwn ? raceOf(record) : undefined;
  const match = raced && (isAnswer || raced.kind === 'rematch') ? useMatch(raced, record) : null;
  const answered = isAnswer ? raced?.run : undefined;
  const stored = isOwn && isSharedBoard(record.origin.kind) ? useStoredGames() : null;
  const { language } = $derived(preferences);
  const t = $derived(shareText[language]);
  const listed = $derived(stored?.list?.find(({ id }) => id === record.id));
  const isRepeat = $derived(listed?.isRepeat ?? false);
  const played: GameRecord = $derived(isRepeat ? { ...record, origin: { kind: 'retry' } } : record);
  const win = $derived(
    listed?.day && listed.result === 'won'
      ? dailyWin(stored?.list ?? [], listed, listed.day)
      : undefined,
  );
  const race = $derived(raceAgainst(played, isOwn));
  const result = $derived(race?.run ?? rivalOf(played, isOwn));

  async function challenge(): Promise<Message | null> {
    const text = answered
      ? answerOf(result, answered, language)
      : `${t.game} · ${invitationOf(result, language)}`;
    const fragment = race
      ? makeRaceLink({ ...race, name: typedName, answered, match: match?.current })
      : await makeFragment('challenge', played, isOwn);
    return fragment ? { text, url: location.origin + resolve('/') + fragment } : null;
  }

  async function link(kind: SharedKind): Promise<Message | null> {
    if (kind === 'challenge') return challenge().then((made) => made && { ...made, text: '' });
    const fragment = await makeFragment(kind, record, isOwn);
    return fragment ? { text: '', url: location.origin + resolve('/replay/') + fragment } : null;
  }

  async function message(): Promise<Message | null> {
    if (!win) return challenge();
    const pattern = patternOf(progressOverTime(record, PATTERN_STEPS));
    const url = location.origin + resolve(`/daily/?day=${win.day}`);
    return { text: `${dailyText[language].shared(win)}\n${pattern}`, url };
  }

  async function card(): Promise<File | undefined> {
    if (!race) return undefined;
    const { won, time, bv3, solvedBv3 } = result;
    const about = [nicknameOf(typedName), win?.day, specLabel(record)].filter(Boolean).join(' · ');
    return drawCard({
      title: t.game,
      figure: won ? `${hundredths(time)} ${t.unit}` : t.unfinished(percent(solvedBv3 / (bv3 || 1))),
      caption: about + caveatText(result, language),
      isWon: won,
      shares: progressOverTime(record, CARD_STEPS),
    });
  }

  async function file(kind: SharedKind): Promise<File> {
    const content = await makeSharedFile(kind, kind === 'game' ? record : played, isOwn);
    return new File([content], `${kind}-${sortableDay(record.date)}.tuanzi`);
  }

  return {
    get isReady() {
      return (!stored || stored.list !== undefined) && (!match || match.isReady);
    },
    get hasCard() {
      return race !== undefined;
    },
    message,
    link,
    file,
    card,
  };
}
