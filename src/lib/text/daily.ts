import { counted, dictionary } from './dictionary.ts';

export interface DailyResult {
  readonly day: string;
  readonly seconds: string;
  readonly tries: number;
  readonly isHelped: boolean;
  readonly streak: number;
}

export const dailyText = dictionary(
  {
    about: 'One board a day, the same for everyone. It needs no guess: start at the marked cell.',
    streak: (days: number) => `Streak: ${counted(days, 'day')}`,
    play: 'Play today’s board',
    continue: 'Continue today’s board',
    again: 'Try today’s board again',
    cleared: (seconds: string) => `Cleared in ${seconds} s. A new board comes at midnight.`,
    result: 'Your result',
    copy: 'Copy result',
    marks: { won: 'cleared', missed: 'not cleared' },
    shared: ({ day, seconds, tries, isHelped, streak }: DailyResult) =>
      `Tuanzi daily ${day}: cleared in ${seconds} s on try ${tries}, ${isHelped ? 'with' : 'no'} hints. Streak: ${counted(streak, 'day')}.`,
  },
  {
    about: '每天一局，人人相同。全程不用猜，从标记的格子开始即可。',
    streak: (days) => `已连续完成 ${days} 天`,
    play: '开始今日一局',
    continue: '继续今日一局',
    again: '再试今日一局',
    cleared: (seconds) => `已完成，用时 ${seconds} 秒。零点更新下一局。`,
    result: '你的成绩',
    copy: '复制成绩',
    marks: { won: '已完成', missed: '未完成' },
    shared: ({ day, seconds, tries, isHelped, streak }) =>
      `团子扫雷每日一局 ${day}：第 ${tries} 次尝试完成，用时 ${seconds} 秒，${isHelped ? '用了' : '未用'}提示，已连续 ${streak} 天。`,
  },
);
