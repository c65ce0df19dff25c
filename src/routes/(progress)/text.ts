import type { Language } from '#lib/formats/settings.ts';
import type { Summary } from '#lib/record/summary.ts';
import { counted, dictionary } from '#lib/text/dictionary.ts';
import { kindName } from '#lib/text/history.ts';
import { terms } from '#lib/text/terms.ts';

export const progressText = dictionary(
  {
    title: 'Progress',
    tabs: { overview: 'Overview', details: 'Details', games: 'Games' },
    help: { progress: 'How this is measured', figures: 'What these figures mean' },
    play: 'Play a game',
    theirs: 'their time',
  },
  {
    title: '进步',
    tabs: { overview: '概览', details: '详情', games: '对局' },
    help: { progress: '这是怎么算的', figures: '这些数字的含义' },
    play: '玩一局',
    theirs: '对比的用时',
  },
);

export const claimsText = dictionary(
  {
    ask: (games: number) => `${counted(games, 'game')}. Yours?`,
    under: (name: string, others: number) =>
      others > 0 ? `${name} and ${counted(others, 'more name')}` : name,
    claim: 'These are my games',
    all: (names: number) => `All ${names} names`,
    claimed: (games: number) => `${counted(games, 'game')}, all yours.`,
    see: 'See your progress',
    names: 'My names',
    note: 'Imported games count in Progress when their name is switched on.',
    games: (count: number) => counted(count, 'game'),
  },
  {
    ask: (games) => `${games} 局，是你的吗？`,
    under: (name, others) => (others > 0 ? `${name} 等 ${others + 1} 个名字` : name),
    claim: '这些是我的对局',
    all: (names) => `全部 ${names} 个名字`,
    claimed: (games) => `${games} 局，都是你的。`,
    see: '看看你的进步',
    names: '我的名字',
    note: '开启后，该名字的对局计入统计。',
    games: (count) => `${count} 局`,
  },
);

/** Classic rules go without saying. */
export const shortKindName = (game: Summary, language: Language): string =>
  kindName(game, language).replace(` · ${terms[language].ruleSets.classic}`, '');
