import { dictionary } from './dictionary.ts';

export const dealingText = dictionary(
  {
    dealing: 'Dealing a no-guess board…',
    failed: 'No board with this many mines was found that can be cleared without a guess.',
    error: 'The board could not be dealt. Check your connection.',
    cancelled: 'The deal was cancelled.',
    dealAgain: 'Deal again',
    fewer: (mines: number) => `Try ${mines} mines`,
    ordinary: 'Play an ordinary board',
    grades: {
      single: 'One number at a time',
      pair: 'Pairs of numbers',
      set: 'Three numbers or more',
      count: 'The mine count',
    },
    graded: (grade: string) => `No guess needed. Hardest step: ${grade.toLowerCase()}.`,
  },
  {
    dealing: '正在生成无猜棋盘…',
    failed: '雷这么多，没能找到不用猜就能扫完的棋盘。',
    error: '没能生成棋盘，请检查网络。',
    cancelled: '已取消生成。',
    dealAgain: '重新生成',
    fewer: (mines) => `改为 ${mines} 颗雷`,
    ordinary: '改玩普通棋盘',
    grades: {
      single: '只看一个数字',
      pair: '两个数字联立',
      set: '三个及以上数字联立',
      count: '数雷',
    },
    graded: (grade) => `本局不用猜，最难的一步是${grade}。`,
  },
);
