import type { PuzzleTheme } from '#lib/training/puzzles/themes.ts';
import { dictionary } from './dictionary.ts';

export const trainingText = dictionary(
  {
    themes: {
      single: 'One number',
      chords: 'Chords',
      '1-1': 'The 1-1 pattern',
      '1-2': 'The 1-2 pattern',
      '1-2-1': 'The 1-2-1 pattern',
      '1-2-2-1': 'The 1-2-2-1 pattern',
      hidden: 'Hidden patterns',
      pair: 'Other pairs of numbers',
      counting: 'The mine count',
      guessing: 'The best guess',
      three: 'Three numbers or more',
    } as Record<PuzzleTheme, string>,
  },
  {
    themes: {
      single: '单个数字',
      chords: '快速翻开',
      '1-1': '1-1 定式',
      '1-2': '1-2 定式',
      '1-2-1': '1-2-1 定式',
      '1-2-2-1': '1-2-2-1 定式',
      hidden: '隐藏定式',
      pair: '两个数字联立',
      counting: '数雷',
      guessing: '最佳猜测',
      three: '三个及以上数字',
    },
  },
);
