import type { FileProblems, Wording } from '#lib/core/problem.ts';
import { dictionary } from '../dictionary.ts';
import { excerpt } from './excerpt.ts';

export const fileProblems = dictionary<Wording<FileProblems>>(
  {
    unreadable: ({ cause }) => `It cannot be read (${cause}).`,
    badMineHeader: ({ text }) =>
      `Its first line is “${excerpt(text)}”, and should be WIDTHxHEIGHTxMINES, such as 9x9x10.`,
    tooFewRows: ({ found, height }) =>
      `It is cut off: the board has ${found} of its ${height} rows.`,
    impossible: () => 'This position is impossible: no layout fits its numbers and its mine count.',
  },
  {
    unreadable: ({ cause }) => `无法读取（${cause}）。`,
    badMineHeader: ({ text }) => `第一行是“${excerpt(text)}”，应为“宽x高x雷数”，如 9x9x10。`,
    tooFewRows: ({ found, height }) => `内容不完整：棋盘应有 ${height} 行，只有 ${found} 行。`,
    impossible: () => '这个局面不可能出现：没有哪种布雷能同时满足这些数字和总雷数。',
  },
);
