import { counted, dictionary } from '#lib/text/dictionary.ts';

export const trendsText = dictionary(
  {
    causesSummary: (wins: number, cause: string, seconds: string) =>
      `Average seconds in a win. In your latest ${wins} wins the largest part is ${cause.toLowerCase()}, at ${seconds} s.`,
    causes: 'Each cause, over time',
    readings: 'Seconds to read a pattern',
    lossCount: (count: number) => counted(count, 'loss', 'losses'),
    winNumber: 'Wins, in the order played',
    wins: 'Wins',
    reading: 'The move needed',
    met: (count: number) => counted(count, 'time'),
    overall: 'All games',
    first: (games: number) => `First ${games}`,
    latest: (games: number) => `Latest ${games}`,
    losses: 'What loses your games',
    lossCauses: {
      mistake: 'A move that the numbers ruled out',
      needless: 'A guess while a cell was safe',
      poorer: 'A riskier guess than needed',
      forced: 'A forced guess',
      opening: 'Finding an opening',
      ungraded: 'Not graded',
    },
    rates: { speed: '3BV/s', efficiency: 'Efficiency' },
    rateSummary: (count: number, first: string, latest: string) =>
      `The median was ${first} in your first ${count} wins, and ${latest} in your latest ${count}.`,
    median: 'Median',
    record: 'Best',
    activity: 'Days played',
    year: 'Year',
    month: 'Month',
    games: 'Games',
    days: 'Days',
    activitySummary: (year: number, games: number, days: number, most: number) =>
      `In ${year} you finished ${counted(games, 'game')} on ${counted(days, 'day')}, counting every board. Your busiest day had ${most}.`,
  },
  {
    causesSummary: (wins, cause, seconds) =>
      `每场胜局的平均秒数。最近 ${wins} 场里占得最多的是${cause}，${seconds} 秒。`,
    causes: '各项用时的变化',
    readings: '判一个定式要几秒',
    lossCount: (count) => `输 ${count} 局`,
    winNumber: '第几场胜局',
    wins: '胜局',
    reading: '所需推理',
    met: (count) => `${count} 次`,
    overall: '全部',
    first: (games) => `最早 ${games} 局`,
    latest: (games) => `最近 ${games} 局`,
    losses: '输在哪里',
    lossCauses: {
      mistake: '判错了雷',
      needless: '有安全格却去猜',
      poorer: '猜了风险更大的格子',
      forced: '不得不猜',
      opening: '开局找空白',
      ungraded: '未评定',
    },
    rates: { speed: '3BV/s', efficiency: '效率' },
    rateSummary: (count, first, latest) =>
      `最早 ${count} 场胜局的中位数是 ${first}，最近 ${count} 场是 ${latest}。`,
    median: '中位数',
    record: '最佳',
    activity: '对局日历',
    year: '年份',
    month: '月份',
    games: '局数',
    days: '天数',
    activitySummary: (year, games, days, most) =>
      `${year} 年你在 ${days} 天里完成了 ${games} 局（所有棋盘）。最多的一天有 ${most} 局。`,
  },
);
