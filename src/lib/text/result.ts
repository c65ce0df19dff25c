import { dictionary } from './dictionary.ts';

export const resultText = dictionary(
  {
    won: 'You win!',
    lost: 'Game over!',
    newBest: 'New best!',
    setsNoBest: 'Only a fresh board with no hints sets a best time.',
    retry: 'Try again',
    fromHere: 'From here',
    again: 'Play again',
    calendar: 'Calendar',
    review: 'Review',
  },
  {
    won: '排雷成功！',
    lost: '游戏结束！',
    newBest: '新纪录！',
    setsNoBest: '只有未用提示的新棋盘才计入最短用时。',
    retry: '重来',
    fromHere: '从这一步重来',
    again: '再来一局',
    calendar: '看日历',
    review: '复盘',
  },
);
