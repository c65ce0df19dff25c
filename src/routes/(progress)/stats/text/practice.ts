import { counted, dictionary } from '#lib/text/dictionary.ts';

export const practiceText = dictionary(
  {
    title: 'Practise next',
    start: 'Start',
    spending: 'Where the time goes',
    tooFew: (games: number) => `Win ${counted(games, 'more game')} without hints to find out`,
    besideFaster: (seconds: string) => `Beside players ${seconds} s faster`,
    besideOwn: 'Beside your better games',
    against: (own: string, other: string) => `${own} s against ${other} s`,
    whyOwn: {
      otherBoard: 'There are no other players’ figures for this board and rules.',
      noPath: 'Other players’ figures are for the mouse only.',
      tooFast: 'There are no figures for players faster than you.',
    },
    effects: {
      title: 'Since you practised',
      mistakes: 'Play lost to mistakes',
      before: (games: number) => `${counted(games, 'game')} before`,
      since: (games: number, day: string) => `${counted(games, 'game')} since ${day}`,
      early: (games: number, needsWins: boolean) =>
        `Too early to tell: ${needsWins ? 'win' : 'finish'} ${counted(games, 'more game')}.`,
      same: 'No change yet, beyond your usual ups and downs.',
      better: 'It takes less now, by more than chance.',
      worse: 'It takes more now, by more than chance.',
    },
    withPath: (games: number) => `Mouse games (${games})`,
    withoutPath: (games: number) => `Touch and key games (${games})`,
    soon: 'This appears once your games have been reviewed.',
    reviewing: (done: number, total: number) =>
      `Reviewing your games: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}.`,
    stopped: 'The review of your games stopped. Storage may be full.',
    unreviewed: (games: number) =>
      `${counted(games, 'game')} could not be reviewed, and ${games === 1 ? 'is' : 'are'} left out of the advice.`,
    tooLarge: (cells: number) =>
      `Boards of more than ${cells.toLocaleString('en')} cells are not reviewed here, as each game can take minutes. You can review one from Games.`,
    path: 'Time is split for',
  },
  {
    title: '接下来练',
    start: '开始',
    spending: '时间花在哪里',
    tooFew: (games) => `不用提示再赢 ${games} 局就知道了`,
    besideFaster: (seconds) => `与快 ${seconds} 秒的玩家相比`,
    besideOwn: '与你发挥好的对局相比',
    against: (own, other) => `${own} 秒，对比 ${other} 秒`,
    whyOwn: {
      otherBoard: '这种棋盘和规则没有其他玩家的数据。',
      noPath: '其他玩家的数据只适用于鼠标。',
      tooFast: '你已不输参考数据里最快的玩家。',
    },
    effects: {
      title: '练过之后',
      mistakes: '因失误白费的时间',
      before: (games) => `之前 ${games} 局`,
      since: (games, day) => `${day}以来 ${games} 局`,
      early: (games, needsWins) => `现在还看不出来，再${needsWins ? '赢' : '完成'} ${games} 局吧。`,
      same: '还没有变化，差别在平时的起伏之内。',
      better: '用时少了，而且不像是偶然。',
      worse: '用时多了，而且不像是偶然。',
    },
    withPath: (games) => `用鼠标的对局（${games}）`,
    withoutPath: (games) => `用触屏或键盘的对局（${games}）`,
    soon: '复盘完成后，这里就会显示。',
    reviewing: (done, total) => `正在复盘你的对局：${done} / ${total}。`,
    stopped: '复盘中断了，可能是存储空间已满。',
    unreviewed: (games) => `有 ${games} 局无法复盘，未计入建议。`,
    tooLarge: (cells) =>
      `超过 ${cells.toLocaleString('en')} 格的棋盘，每局复盘可能要几分钟，这里不做。可以在对局列表里单独复盘。`,
    path: '用时分析的范围',
  },
);
