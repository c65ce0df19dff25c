import { counted, dictionary } from '#lib/text/dictionary.ts';

export const trendsText = dictionary(
  {
    causes: 'Where the time goes',
    causesSummary: (wins: number, cause: string, seconds: string) =>
      `Average seconds in a win. In your latest ${wins} wins the largest part is ${cause.toLowerCase()}, at ${seconds} s.`,
    winNumber: 'Wins, in the order played',
    wins: 'Wins',
    readings: 'Reading time for each pattern',
    readingsNote: (least: number) =>
      `Average seconds for one reading. A dash means that it came up fewer than ${least} times. For one number, a quarter of a second at most counts as reading, and the rest as looking.`,
    reading: 'The move needed',
    met: (count: number) => counted(count, 'time'),
    overall: 'All games',
    first: (games: number) => `First ${games}`,
    latest: (games: number) => `Latest ${games}`,
    losses: 'What loses your games',
    lossesSummary: (losses: number, avoidable: number) =>
      `Of ${counted(losses, 'loss', 'losses')}, ${avoidable} came from a mistake or a needless guess.`,
    lossCauses: {
      mistake: 'A move that the numbers ruled out',
      needless: 'A guess while a safe cell was there',
      poorer: 'A guess, when a better one was there',
      forced: 'A guess that had to be made',
      opening: 'Looking for an opening',
      ungraded: 'Not graded',
    },
    rates: { speed: '3BV/s', efficiency: 'Efficiency' },
    rateNotes: {
      speed: '3BV is the fewest clicks that clear a board without flags.',
      efficiency: 'Efficiency is 3BV for each click that you made.',
    },
    rateSummary: (count: number, first: string, latest: string) =>
      `The median was ${first} in your first ${count} wins, and ${latest} in your latest ${count}.`,
    median: 'Median',
    record: 'Record',
    noRecord: 'A win on a fresh board without hints sets a record.',
    activity: 'Days played',
    year: 'Year',
    month: 'Month',
    games: 'Games',
    days: 'Days',
    activitySummary: (year: number, games: number, days: number, most: number) =>
      `In ${year} you finished ${counted(games, 'game')} on ${counted(days, 'day')}, counting every board. The strongest colour is ${counted(most, 'game')} in a day.`,
  },
  {
    causes: '时间都花在哪里',
    causesSummary: (wins, cause, seconds) =>
      `每场胜局的平均秒数。最近 ${wins} 场里占得最多的是${cause}，${seconds} 秒。`,
    winNumber: '第几场胜局',
    wins: '胜局',
    readings: '各定式的判雷用时',
    readingsNote: (least) =>
      `每判一次的平均秒数。横线表示遇到不足 ${least} 次。单个数字最多按 0.25 秒算作判雷，其余算作寻找。`,
    reading: '所需推理',
    met: (count) => `${count} 次`,
    overall: '全部',
    first: (games) => `最早 ${games} 局`,
    latest: (games) => `最近 ${games} 局`,
    losses: '输在哪里',
    lossesSummary: (losses, avoidable) =>
      `${losses} 场败局中，有 ${avoidable} 场输在失误或多余的猜测。`,
    lossCauses: {
      mistake: '失误',
      needless: '有安全格却去猜',
      poorer: '有更好的选择却猜了别处',
      forced: '不得不猜',
      opening: '开局找空白',
      ungraded: '未评定',
    },
    rates: { speed: '3BV/s', efficiency: '效率' },
    rateNotes: {
      speed: '3BV 是不插旗扫完一盘所需的最少点击数。',
      efficiency: '效率是 3BV 与你的点击数之比。',
    },
    rateSummary: (count, first, latest) =>
      `最早 ${count} 场胜局的中位数是 ${first}，最近 ${count} 场是 ${latest}。`,
    median: '中位数',
    record: '纪录',
    noRecord: '在新棋盘上不用提示获胜，就能留下纪录。',
    activity: '对局日历',
    year: '年份',
    month: '月份',
    games: '局数',
    days: '天数',
    activitySummary: (year, games, days, most) =>
      `${year} 年你在 ${days} 天里完成了 ${games} 局（所有棋盘）。颜色最浓的是一天 ${most} 局。`,
  },
);
