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
      `The grid was read as ${width}×${height}, but its size may be wrong. Count the columns and rows of whole cells in the picture.`,
    tooManyFlags: ({ flags, mines }) =>
      `There are more flags (${flags}) than mines (${mines}), so a flag or the total is wrong.`,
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
      `网格识别为 ${width}×${height}，但尺寸可能不对。请数一数图中完整的格子有几列、几行。`,
    tooManyFlags: ({ flags, mines }) =>
      `插了 ${flags} 面旗，总雷数却只有 ${mines}，旗或总雷数有误。`,
    letterO: () => '字母 O 被当作旗。如果它表示已翻开的空白格，请改写为数字 0。',
  },
);
