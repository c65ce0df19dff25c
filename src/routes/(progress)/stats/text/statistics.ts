import { counted, dictionary } from '#lib/text/dictionary.ts';

export const statisticsText = dictionary(
  {
    category: 'Board and rules',
    withAssisted: 'Include hints and known boards',
    games: 'Finished games',
    winRate: 'Win rate',
    streak: 'Winning streak',
    longestStreak: 'Longest streak',
    bestWithoutFlags: 'Best, no flags',
    winsWithoutFlags: 'Wins, no flags',
    usual: (wins: number) => (wins === 1 ? 'Your first win' : `Typical time, last ${wins} wins`),
    unit: 's',
    gain: (seconds: string, isFaster: boolean, month?: string) =>
      `${seconds} s ${isFaster ? 'faster' : 'slower'} than ${month ? `in ${month}` : 'at first'}`,
    same: (month?: string) => `The same as ${month ? `in ${month}` : 'at first'}`,
    maybeChance: ', maybe by chance',
    winsToCompare: (wins: number) => `Win ${wins} more to see a change`,
    noWin: 'No win yet',
    played: (games: number): string => (games === 1 ? 'game played' : 'games played'),
    best: 'Best',
    wins: 'Wins',
    medianTime: 'Median of all wins',
    spread: 'Your winning times',
    empty: 'Finish a game, and watch yourself get faster here.',
    secondsAxis: 'Time (seconds)',
    winsAxis: 'Wins',
    dateAxis: 'Date',
    movingMedian: (span: number) => `Median of the last ${span} wins`,
    trendSummary: (count: number, first: string, last: string) =>
      count === 1
        ? `Your first win took ${first} s, and your latest ${last} s.`
        : `Your first ${count} wins took a median of ${first} s, and your latest ${count} took ${last} s.`,
    spreadSummary: (count: number, from: number, to: number) =>
      `The tallest bar has ${counted(count, 'win')}, from ${from} to ${to} s.`,
    asTable: 'Show as a table',
  },
  {
    category: '棋盘与规则',
    withAssisted: '包含用过提示和已知棋盘的对局',
    games: '完成局数',
    winRate: '胜率',
    streak: '当前连胜',
    longestStreak: '最长连胜',
    bestWithoutFlags: '未插旗最短用时',
    winsWithoutFlags: '未插旗胜局',
    usual: (wins) => (wins === 1 ? '你的第一场胜局' : `典型用时（最近 ${wins} 胜）`),
    unit: '秒',
    gain: (seconds, isFaster, month) =>
      `比${month ? ` ${month}` : '起初'}${isFaster ? '快' : '慢'}了 ${seconds} 秒`,
    same: (month) => `和${month ? ` ${month}` : '起初'}一样`,
    maybeChance: '，也可能是偶然',
    winsToCompare: (wins) => `再赢 ${wins} 局就能看出变化`,
    noWin: '还没赢过',
    played: () => '局已完成',
    best: '最佳',
    wins: '胜局',
    medianTime: '用时中位数',
    spread: '胜局用时分布',
    empty: '玩完一局，就能看到进步。',
    secondsAxis: '用时（秒）',
    winsAxis: '胜局数',
    dateAxis: '日期',
    movingMedian: (span) => `最近 ${span} 胜的中位数`,
    trendSummary: (count, first, last) =>
      count === 1
        ? `第一场胜局用时 ${first} 秒，最近一场是 ${last} 秒。`
        : `最早 ${count} 场胜局的用时中位数是 ${first} 秒，最近 ${count} 场是 ${last} 秒。`,
    spreadSummary: (count, from, to) =>
      `最高的一柱有 ${count} 场，用时在 ${from} 到 ${to} 秒之间。`,
    asTable: '以表格显示',
  },
);
