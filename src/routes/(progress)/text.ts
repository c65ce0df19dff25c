import { counted, dictionary } from '#lib/text/dictionary.ts';

export const progressText = dictionary(
  { title: 'Progress', tabs: { overview: 'Overview', details: 'Details', games: 'Games' } },
  { title: '进步', tabs: { overview: '概览', details: '详情', games: '对局' } },
);

export const claimsText = dictionary(
  {
    unclaimed: (games: number) => `${counted(games, 'imported game')} not claimed. Yours?`,
    claimed: (games: number) => `${counted(games, 'imported game')} claimed as yours`,
    note: 'Claimed games get statistics, trends and bests of their own, apart from games played here. All the names that you claim count as one player.',
    claim: 'These are my games',
    claimAll: (names: number) => `All ${names} names are mine`,
    release: 'Not mine',
    games: (count: number) => counted(count, 'game'),
    yours: (count: number) => `${counted(count, 'game')}, claimed`,
  },
  {
    unclaimed: (games) => `有 ${games} 局导入的对局尚未认领，是你的吗？`,
    claimed: (games) => `已认领 ${games} 局导入的对局`,
    note: '认领的对局有自己的统计、趋势和纪录，与在这里玩的对局分开。认领的几个名字算作同一个人。',
    claim: '这些是我的对局',
    claimAll: (names) => `这 ${names} 个名字都是我`,
    release: '不是我的',
    games: (count) => `${count} 局`,
    yours: (count) => `${count} 局，已认领`,
  },
);
