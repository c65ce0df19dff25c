import type { Warnings, Wording } from '#lib/core/problem.ts';
import { dictionary } from '../dictionary.ts';

export const warnings = dictionary<Wording<Warnings>>(
  {
    linkCutOff: ({ found, wanted }) =>
      `The link may be cut off: its mines (m) have ${found} of ${wanted} characters, so the rest of the board has none.`,
    linkJoined: () =>
      'The link was short, and the letters after it were read as its end. If they were a word, the board is wrong.',
    severalLinks: () => 'It has several links, and only the first was opened.',
    oddStart: () =>
      'The id may have a wrong digit: its first click is no opening, so the board may be wrong.',
    doubtfulCells: ({ count, places }) =>
      `${count === 1 ? 'One cell' : `${count} cells`} may have been misread. Check ${places.map(([row, column]) => `row ${row}, column ${column}`).join('; ')}${count > places.length ? ' and the rest' : ''} against the picture.`,
    doubtfulFrame: ({ width, height }) =>
      `The board was read as ${width}×${height}, but it may be cut off. The picture must show all of it.`,
    letterO: () => 'The letter O was read as a flag. If it means an open blank, write the digit 0.',
  },
  {
    linkCutOff: ({ found, wanted }) =>
      `链接可能被截断了：布雷数据（m）应有 ${wanted} 个字符，只有 ${found} 个，棋盘其余部分没有雷。`,
    linkJoined: () => '链接不完整，已把紧随其后的字母当作它的结尾。如果那其实是单词，棋盘就不对。',
    severalLinks: () => '其中有多个链接，只打开了第一个。',
    oddStart: () => '编号可能抄错了：第一步翻开的不是空白格，棋盘可能不对。',
    doubtfulCells: ({ count, places }) =>
      `有 ${count} 格可能识别错了，请对照图片检查${places.map(([row, column]) => `第 ${row} 行第 ${column} 列`).join('、')}${count > places.length ? '等处' : ''}。`,
    doubtfulFrame: ({ width, height }) =>
      `棋盘识别为 ${width}×${height}，但可能没截全。图片必须包含整个棋盘。`,
    letterO: () => '字母 O 被当作旗。如果它表示已翻开的空白格，请改写为数字 0。',
  },
);
