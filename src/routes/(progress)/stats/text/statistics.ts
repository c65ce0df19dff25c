import { counted, dictionary } from '#lib/text/dictionary.ts';

export const statisticsText = dictionary(
  {
    category: 'Board and rules',
    withAssisted: 'Include hints and known boards',
    games: 'Finished games',
    winRate: 'Win rate',
    streak: 'Winning streak',
    longestStreak: 'Longest streak',
    best: 'Best time',
    bestWithoutFlags: 'Best, no flags',
    winsWithoutFlags: 'Wins, no flags',
    medianTime: 'Median time',
    speed: 'Median 3BV/s',
    efficiency: 'Median efficiency',
    scope: (unfinished: number) =>
      `Medians are over wins. Practice and imported games are left out, and so are unfinished ones (${unfinished}), but leaving a game for another ends a streak.`,
    importedScope:
      'These are the imported games that you claimed. Medians are over wins. If you saved only your wins, the win rate and streaks say little.',
    figures: 'In figures',
    trend: 'Am I getting better?',
    spread: 'How my times are spread',
    secondsAxis: 'Time (seconds)',
    winsAxis: 'Wins',
    dateAxis: 'Date',
    win: 'A win',
    movingMedian: (span: number) => `Median of the last ${span} wins`,
    trendSummary: (count: number, first: string, last: string) =>
      count === 1
        ? `Your first win took ${first} s, and your latest ${last} s.`
        : `Your first ${count} wins took a median of ${first} s, and your latest ${count} took ${last} s.`,
    spreadSummary: (count: number, from: number, to: number) =>
      `The tallest bar has ${counted(count, 'win')}, from ${from} to ${to} s.`,
    asTable: 'Show as a table',
    empty: 'Finish a game, and your win rate, streaks and times will appear here.',
    howToClaim:
      'Played in another program? Drop your replays on this page, singly, in a folder, or in a zip, RAR or 7z, and choose “These are my games” beside your name.',
    claimBelow:
      'Imported games count once you claim them: choose “These are my games” beside your name.',
  },
  {
    category: '棋盘与规则',
    withAssisted: '包含用过提示和已知棋盘的对局',
    games: '完成局数',
    winRate: '胜率',
    streak: '当前连胜',
    longestStreak: '最长连胜',
    best: '最短用时',
    bestWithoutFlags: '未插旗最短用时',
    winsWithoutFlags: '未插旗胜局',
    medianTime: '用时中位数',
    speed: '3BV/s 中位数',
    efficiency: '效率中位数',
    scope: (unfinished) =>
      `中位数只统计胜局。练习、导入的对局和未完成的对局（${unfinished} 局）不计在内，但中途放弃、另开一局会中断连胜。`,
    importedScope:
      '这些是你认领的导入对局。中位数只统计胜局。如果你只保存了胜局，胜率和连胜就没有参考价值。',
    figures: '数据一览',
    trend: '我有进步吗？',
    spread: '用时分布',
    secondsAxis: '用时（秒）',
    winsAxis: '胜局数',
    dateAxis: '日期',
    win: '一场胜局',
    movingMedian: (span) => `最近 ${span} 胜的中位数`,
    trendSummary: (count, first, last) =>
      count === 1
        ? `第一场胜局用时 ${first} 秒，最近一场是 ${last} 秒。`
        : `最早 ${count} 场胜局的用时中位数是 ${first} 秒，最近 ${count} 场是 ${last} 秒。`,
    spreadSummary: (count, from, to) =>
      `最高的一柱有 ${count} 场，用时在 ${from} 到 ${to} 秒之间。`,
    asTable: '以表格显示',
    empty: '完成一局后，这里会显示你的胜率、连胜和用时。',
    howToClaim:
      '在别的软件里玩过？把录像（单个文件、文件夹或压缩包）拖到本页，再点你名字旁的“这些是我的对局”。',
    claimBelow: '导入的对局认领后才会计入：请点你名字旁的“这些是我的对局”。',
  },
);
