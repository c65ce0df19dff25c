import { dictionary } from './dictionary.ts';

export const modeText = dictionary(
  {
    ruleSets: {
      classic: 'Open every safe cell to win.',
      tuanzi: 'Flag every mine to win. The clock starts at once.',
    },
    guessing: 'Guessing',
    ordinary: ['Ordinary', 'Some games need luck.'],
    noGuess: 'Logic alone can clear every board.',
    fairModes: {
      forgiven: 'A cell that you had to guess is safe.',
      strict: 'A forced guess is safe, but a needless one loses.',
    },
    firstClick: 'First click',
    opening: ['An opening', 'It always clears an area.'],
    safe: ['Only safe', 'It may show a lone number.'],
    cap: 'Hardest step on a no-guess board',
    note: 'A change starts a new game. Each mode has its own best times.',
    done: 'Done',
  },
  {
    ruleSets: { classic: '翻开所有安全的格子就赢。', tuanzi: '给每颗雷插上旗就赢，开局立即计时。' },
    guessing: '是否要猜',
    ordinary: ['普通棋盘', '随机布雷，有时要靠运气。'],
    noGuess: '每一局都只靠推理就能扫完。',
    fairModes: {
      forgiven: '不得不猜时，翻开的格子不会是雷。',
      strict: '不得不猜时不会踩雷；不必猜却猜了就算输。',
    },
    firstClick: '第一下',
    opening: ['空白开局', '一定翻开一片区域，方便下手。'],
    safe: ['只保证安全', '可能只翻出一个数字。'],
    cap: '无猜棋盘的难度上限',
    note: '更改后会开始新的一局。每种模式的最佳成绩分开记录。',
    done: '完成',
  },
);
