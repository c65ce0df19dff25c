import type { PuzzleTheme } from '#lib/training/puzzles/themes.ts';
import { counted, dictionary } from './dictionary.ts';

export const trainingText = dictionary(
  {
    themes: {
      single: 'One number',
      chords: 'Chords',
      '1-1': 'The 1-1 pattern',
      '1-2': 'The 1-2 pattern',
      '1-2-1': 'The 1-2-1 pattern',
      '1-2-2-1': 'The 1-2-2-1 pattern',
      hidden: 'Patterns behind flags',
      pair: 'Other pairs of numbers',
      counting: 'The mine count',
      guessing: 'The best guess',
      three: 'Three numbers or more',
    } as Record<PuzzleTheme, string>,
    effects: {
      title: 'Since you practised',
      practised: (puzzles: number, day: string) =>
        `${counted(puzzles, 'puzzle')} solved, from ${day}.`,
      change: (before: string, after: string) =>
        `It cost ${before} s a game before, and ${after} s since.`,
      better: 'That is a real gain.',
      worse: 'That is worse.',
      unclear: 'That could be chance.',
      missing: (games: number) =>
        `Play ${counted(games, 'more game')} of this kind to see whether it helped.`,
    },
  },
  {
    themes: {
      single: '单个数字',
      chords: '快速翻开',
      '1-1': '1-1 定式',
      '1-2': '1-2 定式',
      '1-2-1': '1-2-1 定式',
      '1-2-2-1': '1-2-2-1 定式',
      hidden: '藏在旗子后面的定式',
      pair: '两个数字联立',
      counting: '数雷',
      guessing: '最佳猜测',
      three: '三个及以上数字',
    },
    effects: {
      title: '练过之后',
      practised: (puzzles, day) => `从${day}起做对了 ${puzzles} 题。`,
      change: (before, after) => `以前每局为此多花 ${before} 秒，之后是 ${after} 秒。`,
      better: '确实进步了。',
      worse: '反而变慢了。',
      unclear: '这点差别也可能是偶然。',
      missing: (games) => `再玩 ${games} 局同类的对局，就能看出有没有效果。`,
    },
  },
);
