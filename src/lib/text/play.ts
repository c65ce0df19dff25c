import { dictionary } from './dictionary.ts';

export const playText = dictionary(
  {
    minesLeft: 'Mines left',
    best: 'Best',
    time: 'Time',
    newGame: 'New game',
    start: 'Start',
    customBoard: 'Custom board',
    minesThatFit: (most: number) => `Up to ${most.toLocaleString('en')} mines fit.`,
    goals: {
      classic: 'Open every cell that has no mine. The first click is safe.',
      given: 'Open every cell that has no mine. This layout is fixed, so the first click can lose.',
      tuanzi: 'Flag every mine to win. If any flag is wrong when you place the last one, you lose.',
    },
    won: 'You win!',
    lost: 'Game over!',
    newBest: 'New best!',
    setsNoBest: 'Assisted games set no best time.',
  },
  {
    minesLeft: '剩余雷数',
    best: '最短用时',
    time: '当前用时',
    newGame: '新游戏',
    start: '开始',
    customBoard: '自定义棋盘',
    minesThatFit: (most) => `最多可放 ${most} 颗雷。`,
    goals: {
      classic: '翻开所有没有雷的格子就赢了，第一下一定安全。',
      given: '翻开所有没有雷的格子就赢了。本局布雷固定，第一下也可能踩雷。',
      tuanzi: '给每颗雷都插上旗就赢；旗子用完时只要插错一面，就算输。',
    },
    won: '排雷成功！',
    lost: '游戏结束！',
    newBest: '新纪录！',
    setsNoBest: '有辅助的对局不计入最短用时。',
  },
);
