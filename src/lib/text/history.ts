import { presetOf, type Spec } from '#lib/core/spec.ts';
import { asText, makeCsv } from '#lib/formats/csv.ts';
import type { Language } from '#lib/formats/settings.ts';
import { isAssisted } from '#lib/record/labels.ts';
import { bv3PerSecond, efficiency } from '#lib/record/metrics.ts';
import type { Summary } from '#lib/record/summary.ts';
import { dateAndTime, sortableTime } from './dates.ts';
import { counted, dictionary } from './dictionary.ts';
import { formText } from './forms.ts';
import { specLabel } from './numbers.ts';
import { labelText, terms } from './terms.ts';

export const historyText = dictionary(
  {
    bestTimes: 'Best times',
    games: (count: number) => counted(count, 'game'),
    all: 'All',
    yes: 'Yes',
    no: 'No',
    date: 'Date',
    undated: 'Undated',
    result: 'Result',
    player: 'Player',
    me: 'My own games',
    unnamed: 'No name',
    results: { won: 'Won', lost: 'Lost', unfinished: 'Unfinished' },
    label: 'How played',
    unaided: 'Unaided',
    assisted: 'Assisted',
    opening: 'opening start',
    noFlags: 'No flags',
    actions: 'Actions',
    replay: 'Review',
    continue: 'Continue',
    delete: 'Delete',
    deleteTitle: 'Delete this game?',
    deleteWarning: 'It will no longer count in Progress or your best times. This cannot be undone.',
    streakCuts: {
      current: (from: number, to: number) =>
        `Your daily streak will fall from ${counted(from, 'day')} to ${to}.`,
      longest: (from: number, to: number) =>
        `Your longest daily streak will fall from ${counted(from, 'day')} to ${to}.`,
    },
    more: 'Show more',
    restarts: (count: number) => `Show ${counted(count, 'one-click restart')}`,
    filter: 'Filter',
    moreActions: 'Import and export',
    clear: 'Clear the filters',
    import: 'Import replays',
    csv: 'Export CSV',
    csvColumns: ['Time (s)', '3BV', 'Solved 3BV', '3BV/s', 'Clicks'],
    loading: 'Loading…',
    empty: 'Every game that you play is kept here.',
    noMatch: 'No game matches these filters.',
  },
  {
    bestTimes: '最佳成绩',
    games: (count) => `共 ${count} 局`,
    all: '全部',
    yes: '是',
    no: '否',
    date: '日期',
    undated: '日期不详',
    result: '结果',
    player: '玩家',
    me: '我自己的对局',
    unnamed: '未署名',
    results: { won: '胜', lost: '负', unfinished: '未完成' },
    label: '对局类型',
    unaided: '无辅助',
    assisted: '有辅助',
    opening: '空白开局',
    noFlags: '盲扫',
    actions: '操作',
    replay: '复盘',
    continue: '继续',
    delete: '删除',
    deleteTitle: '删除这一局？',
    deleteWarning: '删除后不再计入统计和最佳成绩，且无法恢复。',
    streakCuts: {
      current: (from, to) => `每日一局的当前连续天数将从 ${from} 天降到 ${to} 天。`,
      longest: (from, to) => `每日一局的最长连续天数将从 ${from} 天降到 ${to} 天。`,
    },
    more: '显示更多',
    restarts: (count) => `显示只点了一下就重开的 ${count} 局`,
    filter: '筛选',
    moreActions: '导入与导出',
    clear: '清除筛选',
    import: '导入录像',
    csv: '导出 CSV',
    csvColumns: ['用时（秒）', '3BV', '已完成 3BV', '3BV/s', '点击数'],
    loading: '加载中…',
    empty: '你玩的每一局都会保存在这里。',
    noMatch: '没有符合筛选条件的对局。',
  },
);

export const playedAt = (
  { date, isUndated }: Summary,
  language: Language,
  format = dateAndTime,
): string => (isUndated ? historyText[language].undated : format(date, language));

export function boardName(spec: Spec, language: Language): string {
  const preset = presetOf(spec);
  return preset ? terms[language].presets[preset] : specLabel(spec, terms[language].grids);
}

export function rulesName(
  { ruleSet, noGuess, guesses, opening, flagChords }: Summary,
  language: Language,
): string {
  const { ruleSets, fairModes, noGuess: noGuessName } = terms[language];
  const variant = noGuess ? noGuessName : opening && historyText[language].opening;
  return [
    ruleSets[ruleSet],
    guesses && fairModes[guesses],
    variant,
    flagChords && terms[language].flagChords,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const categoryName = (game: Summary, language: Language): string =>
  `${boardName(game, language)} · ${rulesName(game, language)}`;

/** A kind takes in every sort of first click. */
export const kindName = (game: Summary, language: Language): string =>
  categoryName({ ...game, opening: false }, language);

export function historyCsv(games: readonly Summary[], language: Language): string {
  const t = historyText[language];
  const { fields } = formText[language];
  const { rules, efficiency: efficiencyName } = terms[language];
  const rounded = (value: number | null): number | null => value && Number(value.toFixed(3));
  const heading = [t.date, fields.width, fields.height, fields.mines, rules, t.result, t.assisted];
  const rows = games.map((game) => {
    const { bv3, solvedBv3, clicks } = game;
    const metrics = [
      bv3,
      solvedBv3,
      rounded(bv3PerSecond(game)),
      clicks,
      rounded(efficiency(game)),
    ];
    return [
      game.isUndated ? null : sortableTime(game.date),
      game.width,
      game.height,
      game.mines,
      [game.grid && terms[language].grids[game.grid], rulesName(game, language)]
        .filter(Boolean)
        .join(' · '),
      t.results[game.result],
      isAssisted(game) ? t.yes : t.no,
      game.time / 1000,
      ...metrics.map((value) => (game.result === 'unfinished' ? null : value)),
      game.player === undefined ? null : asText(game.player || t.unnamed),
      labelText(game, language),
    ];
  });
  return makeCsv([[...heading, ...t.csvColumns, efficiencyName, t.player, t.label], ...rows]);
}
