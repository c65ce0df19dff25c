import { FIRST_DAY, type DayFault } from '#lib/formats/daily-link.ts';
import type { DailyWin, DayMark } from '#lib/progress/daily.ts';
import { counted, dictionary } from './dictionary.ts';
import { hundredths } from './numbers.ts';

export const dailyText = dictionary(
  {
    about: 'One board a day, the same for everyone. It needs no guess: start at the marked cell.',
    aboutPast: 'A board from the archive. Only a win on its own day extends the streak.',
    triesSoFar: (tries: number) => `${counted(tries, 'try', 'tries')} so far.`,
    faults: {
      notADay: 'The day in this link is not a date such as 2026-12-25. Here is today’s board.',
      tooEarly: `The archive begins on ${FIRST_DAY}. Here is today’s board.`,
      toCome: 'The day in this link has not begun where you are. Here is today’s board.',
    } satisfies Record<DayFault, string>,
    today: {
      play: 'Play today’s board',
      continue: 'Continue today’s board',
      again: 'Try today’s board again',
    },
    past: {
      play: 'Play this board',
      continue: 'Continue this board',
      again: 'Try this board again',
    },
    yesterday: {
      unfinished: 'Yesterday’s board is unfinished. It is too late for the streak.',
      inGrace: (limit: string) =>
        `Yesterday’s board is unfinished. Clear it before ${limit}, and it counts for the streak.`,
      continue: 'Continue yesterday’s board',
      cleared: (seconds: string) => `You cleared yesterday’s board in ${seconds} s.`,
      show: 'Show result',
    },
    cleared: (seconds: string) => `Cleared in ${seconds} s`,
    onTry: (tries: number): string => (tries === 1 ? 'First try' : `Try ${tries}`),
    noHints: 'No hints',
    archive: 'Archive',
    rank: (rank: number, of: number) => `No. ${rank} of your ${of} clean wins`,
    next: 'A new board comes at midnight.',
    currentStreak: 'Streak',
    tooLate: 'Not on its own day, so the streak is unchanged',
    streak: (days: number) => `Streak: ${counted(days, 'day')}`,
    days: (days: number) => counted(days, 'day'),
    longest: 'Longest streak',
    best: 'Daily best',
    total: 'Boards cleared',
    bestRule: 'The daily best is your fastest clean win: a first try with no hints.',
    result: 'Your result',
    copy: 'Copy result',
    calendar: 'Calendar',
    earlier: 'Previous month',
    later: 'Next month',
    toToday: 'Today',
    marks: {
      won: 'cleared on its day',
      wonLate: 'cleared later',
      underWay: 'unfinished',
      lost: 'not cleared',
      unplayed: 'not played',
    } satisfies Record<DayMark, string>,
    shared: ({ day, game, tries, isHelped, streak }: DailyWin) =>
      `Tuanzi daily ${day}: cleared in ${hundredths(game.time)} s on try ${tries}, ${isHelped ? 'with' : 'no'} hints. ` +
      (streak > 0 ? `Streak: ${counted(streak, 'day')}.` : 'From the archive.'),
  },
  {
    about: '每天一局，人人相同。全程不用猜，从标记的格子开始即可。',
    aboutPast: '这是往期棋盘，随时可以补玩。只有当天完成才计入连续天数。',
    triesSoFar: (tries) => `已尝试 ${tries} 次。`,
    faults: {
      notADay: '链接里的日期有误，应写成 2026-12-25 这样。先看看今天的棋盘吧。',
      tooEarly: `往期棋盘最早到 ${FIRST_DAY}。先看看今天的棋盘吧。`,
      toCome: '你这里还没到链接里的那一天。先看看今天的棋盘吧。',
    },
    today: { play: '开始今日一局', continue: '继续今日一局', again: '再试今日一局' },
    past: { play: '补玩这一局', continue: '继续这一局', again: '再试这一局' },
    yesterday: {
      unfinished: '昨天的棋盘还没扫完，已不能计入连续天数。',
      inGrace: (limit) => `昨天的棋盘还没扫完。在 ${limit} 之前完成，仍计入连续天数。`,
      continue: '继续昨天那局',
      cleared: (seconds) => `昨天的棋盘已完成，用时 ${seconds} 秒。`,
      show: '查看成绩',
    },
    cleared: (seconds) => `${seconds} 秒完成`,
    onTry: (tries) => (tries === 1 ? '一次通过' : `第 ${tries} 次尝试`),
    noHints: '未用提示',
    archive: '补玩',
    rank: (rank, of) => `在你 ${of} 次独立通关中排第 ${rank}`,
    next: '零点更新下一局。',
    currentStreak: '当前连续',
    tooLate: '不是当天完成的，不计入连续天数',
    streak: (days) => `已连续完成 ${days} 天`,
    days: (days) => `${days} 天`,
    longest: '最长连续',
    best: '每日最佳',
    total: '完成局数',
    bestRule: '每日最佳只算独立通关：一次通过，且未用提示。',
    result: '你的成绩',
    copy: '复制成绩',
    calendar: '日历',
    earlier: '上个月',
    later: '下个月',
    toToday: '今天',
    marks: {
      won: '当天完成',
      wonLate: '补玩完成',
      underWay: '进行中',
      lost: '未完成',
      unplayed: '没玩过',
    },
    shared: ({ day, game, tries, isHelped, streak }) =>
      `团子扫雷每日一局 ${day}：第 ${tries} 次尝试完成，用时 ${hundredths(game.time)} 秒，${isHelped ? '用了' : '未用'}提示，` +
      (streak > 0 ? `已连续 ${streak} 天。` : '往期补玩。'),
  },
);
