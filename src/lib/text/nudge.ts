// Apart from the daily page's words, since the game screen loads it.
import { dictionary } from './dictionary.ts';

export const nudgeText = dictionary(
  {
    waiting: 'Today’s board is waiting',
    open: 'Today’s board is not cleared yet',
    cleared: 'Today’s board is cleared',
    stuck: 'Stuck in another Minesweeper? Use a screenshot',
    streak: (days: number) => `${days}-day streak`,
  },
  {
    waiting: '来玩今日一局',
    open: '今日一局还没完成',
    cleared: '今日一局已完成',
    stuck: '在别的扫雷里卡住了？用截图找下一步',
    streak: (days) => `已连续 ${days} 天`,
  },
);
