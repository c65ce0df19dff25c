import type { SetupProblems, Wording } from '#lib/core/problem.ts';
import { counted, dictionary } from '../dictionary.ts';
import { formText } from '../forms.ts';
import { excerpt } from './excerpt.ts';

export const setupProblems = dictionary<Wording<SetupProblems>>(
  {
    notWhole: ({ field, text, least, most }) =>
      `${formText.en.fields[field]} must be a whole number from ${least} to ${most}${text.trim() && `, not “${excerpt(text)}”`}.`,
    badSize: ({ text, most }) =>
      `“${excerpt(text)}” is not a size. Write width x height, such as 30x16, each from 1 to ${most}.`,
    sideOutOfRange: ({ field, value, most }) =>
      `${formText.en.fields[field]} must be from 1 to ${most}, not ${value}.`,
    tooManyMines: ({ width, height, mines, most, opening }) =>
      `Too many mines: a ${width}×${height} board has room for at most ${most} beside the ${opening ? 'opening it starts with' : 'starting cell'}, not ${mines}.`,
    badChoice: ({ name, text, choices }) =>
      `“${excerpt(text)}” is not a value of ${name}. Use ${choices.join(choices.length > 2 ? ', ' : ' or ')}.`,
    seedTooLong: ({ most }) => `The seed is too long: it can have ${counted(most, 'character')}.`,
    fairNeedsFreshBoard: () =>
      'Forgiven and Strict move mines, so they cannot go with a given layout or a no-guess board.',
    tooLargeForFair: ({ most }) =>
      `Forgiven and Strict take boards of up to ${most.toLocaleString('en')} cells.`,
    badBoardSize: ({ text }) =>
      `“b=${excerpt(text)}” is not a board size. It is 1, 2, 3, or the width and height in digits, such as 3016.`,
    badMineDigit: ({ text }) =>
      `The mine layout has “${excerpt(text)}” in it, but can only use 0 to 9 and a to v.`,
    minesPastBoard: ({ width, height }) => `A mine lies outside the ${width}×${height} board.`,
    tooSmallToWrap: () => 'A board with no edges must be at least 3×3.',
    minesWithoutBoard: () => 'The link has mines (m) but no board size (b).',
    badFirstCell: ({ text, width, height }) =>
      `“${excerpt(text)}” is not a cell. Write ROW,COL with a row from 1 to ${height} and a column from 1 to ${width}.`,
    noBoardInLink: ({ text }) =>
      `“${excerpt(text)}” names no board. A board link looks like b=43&m=g88.`,
    tooLargeToSearch: ({ width, height, most }) =>
      `A ${width}×${height} board is too large to search for the fewest clicks: the limit is ${counted(most, 'cell')}.`,
    minesWithoutSize: () => 'It gives mines but no size. Add one, as in size=30x16.',
    tooLargeToSprint: ({ most }) => `A sprint’s board can have up to ${counted(most, 'cell')}.`,
    minesUnknown: () => 'It does not say where every mine is, so its clicks cannot be counted.',
  },
  {
    notWhole: ({ field, text, least, most }) =>
      `${formText.zh.fields[field]}应为 ${least} 到 ${most} 的整数${text.trim() && `，不能是“${excerpt(text)}”`}。`,
    badSize: ({ text, most }) =>
      `“${excerpt(text)}”不是有效的尺寸。请写成“宽x高”，如 30x16，宽高各为 1 到 ${most}。`,
    sideOutOfRange: ({ field, value, most }) =>
      `${formText.zh.fields[field]}应在 1 到 ${most} 之间，不能是 ${value}。`,
    tooManyMines: ({ width, height, mines, most, opening }) =>
      `雷太多了：${width}×${height} 的棋盘留出${opening ? '开局空白区' : '起始格'}后最多放 ${most} 颗雷，放不下 ${mines} 颗。`,
    badChoice: ({ name, text, choices }) =>
      `${name} 不能是“${excerpt(text)}”，请使用 ${choices.join(choices.length > 2 ? '、' : ' 或 ')}。`,
    seedTooLong: ({ most }) => `种子太长，最多 ${most} 个字符。`,
    fairNeedsFreshBoard: () => '宽恕模式和严格模式会移动雷的位置，不能用于固定布雷或无猜棋盘。',
    tooLargeForFair: ({ most }) => `宽恕模式和严格模式的棋盘最多 ${most} 格。`,
    badBoardSize: ({ text }) =>
      `“b=${excerpt(text)}”不是有效的棋盘尺寸，应为 1、2、3，或连写的宽和高，如 3016。`,
    badMineDigit: ({ text }) => `布雷数据里出现了“${excerpt(text)}”，只能使用 0 到 9 和 a 到 v。`,
    minesPastBoard: ({ width, height }) => `有雷落在 ${width}×${height} 的棋盘之外。`,
    tooSmallToWrap: () => '无边界的棋盘至少要 3×3。',
    minesWithoutBoard: () => '链接里有布雷数据（m），却没有棋盘尺寸（b）。',
    badFirstCell: ({ text, width, height }) =>
      `“${excerpt(text)}”不是有效的格子。请写成“行,列”，行号 1 到 ${height}，列号 1 到 ${width}。`,
    noBoardInLink: ({ text }) => `“${excerpt(text)}”里没有棋盘。棋盘链接形如 b=43&m=g88。`,
    tooLargeToSearch: ({ width, height, most }) =>
      `${width}×${height} 的棋盘太大，无法搜索最少点击：最多支持 ${most} 格。`,
    minesWithoutSize: () => '只给了雷数，没有给尺寸。请加上，如 size=30x16。',
    tooLargeToSprint: ({ most }) => `提速练习的棋盘最多 ${most} 格。`,
    minesUnknown: () => '其中没有给出所有雷的位置，无法计算点击数。',
  },
);
