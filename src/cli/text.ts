import type { Side } from '#lib/core/sides.ts';
import { counted, dictionary } from '#lib/text/dictionary.ts';
import { sideNames } from '#lib/text/sides.ts';

/** What the command prints for people. */
export const commandText = dictionary(
  {
    methods: { uniform: 'drawn uniformly', repaired: 'repaired' },
    start: (row: number, column: number) => `start at row ${row}, column ${column}`,
    noDeal: 'Try fewer mines, another --seed, or an ordinary board without --no-guess.',
    wrote: (file: string) => `Wrote ${file}.`,
    clicks: (left: number, right: number, chords: number) =>
      `clicks: ${left} left, ${right} right, ${chords} chords`,
    asRead: 'As read (. covered, F flag):',
    odds: 'Chance of a mine, in percent (. open, ? not known):',
    partial: 'The step budget ran out, so only the certain cells are known.',
    noTotal:
      'The total number of mines is not given, so only the certain cells are known. Give it with --mines.',
    part: (sides: readonly Side[]) =>
      `The board may go on at the ${sideNames.en.of(sides)}, so only the certain cells are known. Odds need all of it: if this is all, give --open-sides none and --mines.`,
    closing: (sides: readonly Side[], rest: string) =>
      `If the board ends at the ${sideNames.en.of(sides)}, there is a safe cell: give --open-sides ${rest}.`,
    warning: (text: string) => `Warning: ${text}`,
    output: 'Standard output',
    titled: (title: string, text: string) => `${title}. ${text}`,
    advised: (games: number, board: string, skipped: number) =>
      `${counted(games, 'game')} of ${board}${skipped > 0 ? ` (${skipped} of other kinds left out)` : ''}`,
    safe: (row: number, column: number) => `Safe: row ${row}, column ${column}.`,
    guess: (row: number, column: number, risk: string) =>
      `Nothing is provably safe. Best guess: row ${row}, column ${column}, risk ${risk}.`,
  },
  {
    methods: { uniform: '均匀抽取', repaired: '经过修补' },
    start: (row, column) => `从第 ${row} 行第 ${column} 列开始`,
    noDeal: '可以减少雷数、换一个 --seed，或去掉 --no-guess 生成普通棋盘。',
    wrote: (file) => `已写入 ${file}。`,
    clicks: (left, right, chords) => `左键 ${left} 次，右键 ${right} 次，快速翻开 ${chords} 次`,
    asRead: '识别结果（. 未翻开，F 旗）：',
    odds: '各格是雷的概率（%；“.”已翻开，“?”未知）：',
    partial: '计算量超出上限，只给出能确定的格子。',
    noTotal: '没有给出总雷数，只给出能确定的格子。可以用 --mines 指定。',
    part: (sides) =>
      `棋盘的${sideNames.zh.of(sides)}可能还有格子，只给出能确定的格子。算概率需要整个棋盘：如果这就是全部，请加上 --open-sides none 和 --mines。`,
    closing: (sides, rest) =>
      `如果棋盘的${sideNames.zh.of(sides)}已经到头，就有安全的格子：请加上 --open-sides ${rest}。`,
    warning: (text) => `注意：${text}`,
    output: '标准输出',
    titled: (title, text) => `${title}。${text}`,
    advised: (games, board, skipped) =>
      `${board}，共 ${games} 局${skipped > 0 ? `（另有 ${skipped} 局类型不同，未计入）` : ''}`,
    safe: (row, column) => `安全：第 ${row} 行第 ${column} 列。`,
    guess: (row, column, risk) =>
      `没有能确定安全的格子。最佳猜测：第 ${row} 行第 ${column} 列，风险 ${risk}。`,
  },
);
