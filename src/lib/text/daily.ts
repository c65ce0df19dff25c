import type { DailyWin } from '#lib/progress/daily.ts';
import { counted, dictionary } from './dictionary.ts';
import { hundredths } from './numbers.ts';

export const dailyText = dictionary(
  {
    archive: 'Cleared later',
    tooLate: 'Not on its own day, so the streak is unchanged',
    streak: (days: number) => `Streak: ${counted(days, 'day')}`,
    best: 'Daily best',
    shared: ({ day, game, tries, isHelped, streak }: DailyWin) =>
      `Tuanzi daily ${day}: cleared in ${hundredths(game.time)} s on try ${tries}, ${isHelped ? 'with' : 'no'} hints. ` +
      (streak > 0 ? `Streak: ${counted(streak, 'day')}.` : 'Cleared later.'),
  },
  {
    archive: '补玩完成',
    tooLate: '不是当天完成的，不计入连续天数',
    streak: (days) => `已连续完成 ${days} 天`,
    best: '每日最佳',
    shared: ({ day, game, tries, isHelped, streak }) =>
      `团子扫雷每日一局 ${day}：第 ${tries} 次尝试完成，用时 ${hundredths(game.time)} 秒，${isHelped ? '用了' : '未用'}提示，` +
      (streak > 0 ? `已连续 ${streak} 天。` : '往期补玩。'),
  },
);
