import type { TextProblems, Wording } from '#lib/core/problem.ts';
import { counted, dictionary } from '../dictionary.ts';
import { excerpt } from './excerpt.ts';

export const textProblems = dictionary<Wording<TextProblems>>(
  {
    badCell: ({ number, text }) =>
      `Line ${number} has “${excerpt(text)}”, which is no cell. Write 0 to 8 for an open cell, H for a covered one and F for a flag.`,
    badRowLength: ({ number, found, width }) =>
      `Line ${number} has ${counted(found, 'cell')}, but the board is ${width} wide. Write every cell, with 0 for an open blank.`,
    tooManyRows: ({ found, height }) => `It has ${found} rows, but states ${height}.`,
    unevenGaps: ({ number }) =>
      `The gaps at line ${number} are uneven, and may stand for cells. Write 0 for an open blank, or put the size above the rows, such as 9x9x10.`,
    wrongNumber: ({ number }) => `A number in line ${number} does not fit the mines around it.`,
    framed: ({ sign }) =>
      `The edge of “${sign}” could be a frame or cells. Remove it, or put the size on the first line, as in 9x9x10.`,
    twoBlanks: ({ first, second }) =>
      `It has both “${first}” and “${second}” but no 0, so one of them may mean an open blank. Write 0 for an open blank and H for a covered cell.`,
    nothingCovered: () =>
      'It is a grid of numbers with no covered cell. Write H for a covered cell, or * for a mine.',
    otherGrid: () =>
      'It shows hexagons or a board with no edges, and only squares with edges can be read. Ask for a hint in the game instead.',
    partOfBoard: () =>
      'It shows only part of a board, and the numbers at its edges count mines that are not shown. Paste the whole board, with its rows and columns numbered from 0 or 1.',
    badSides: ({ text }) =>
      `“${excerpt(text)}” does not name the open sides. Write top, right, bottom or left, or else all or none.`,
    foreignLink: () =>
      'The link holds no board, and no page is fetched. Paste the board as text, or open its replay file.',
    playLink: () => 'The link deals a new game and holds no board. Open it to play.',
    tathamSeed: () =>
      'This is a random seed of Simon Tatham’s Mines, and holds no board. Open a cell there, and copy the game ID instead.',
  },
  {
    badCell: ({ number, text }) =>
      `第 ${number} 行的“${excerpt(text)}”不是格子。已翻开的写 0 到 8，未翻开的写 H，旗写 F。`,
    badRowLength: ({ number, found, width }) =>
      `第 ${number} 行有 ${found} 格，棋盘宽度却是 ${width}。请写出每一格，已翻开的空白格写 0。`,
    tooManyRows: ({ found, height }) => `声明有 ${height} 行，实际却有 ${found} 行。`,
    unevenGaps: ({ number }) =>
      `第 ${number} 行的间隔不一致，空位可能代表格子。已翻开的空白格请写 0，或在最上面写明尺寸，如 9x9x10。`,
    wrongNumber: ({ number }) => `第 ${number} 行有数字与周围的雷数不符。`,
    framed: ({ sign }) =>
      `边上的“${sign}”可能是边框，也可能是格子。请去掉它，或在第一行写上尺寸，如 9x9x10。`,
    twoBlanks: ({ first, second }) =>
      `同时出现了“${first}”和“${second}”却没有 0，其中一个可能表示已翻开的空白格。空白格请写 0，未翻开的写 H。`,
    nothingCovered: () => '这里只有数字，没有未翻开的格子。未翻开的请写 H，雷请写 *。',
    otherGrid: () =>
      '这是六边形或无边界的棋盘，而这里只能读取有边界的方格棋盘。请在对局里使用提示。',
    partOfBoard: () =>
      '这只是棋盘的一部分，边上的数字还算上了没显示出来的雷。请粘贴整个棋盘，行号和列号从 0 或 1 开始。',
    badSides: ({ text }) =>
      `从“${excerpt(text)}”看不出哪几边开放。请写上、右、下、左，或者“全部”“无”。`,
    foreignLink: () =>
      '链接里没有棋盘，本游戏也不会访问该网页。请把棋盘粘贴为文本，或打开录像文件。',
    playLink: () => '这个链接用于开新局，里面没有棋盘。直接打开即可开始游戏。',
    tathamSeed: () =>
      '这是 Simon Tatham 扫雷的随机种子，里面没有棋盘。请在那里先翻开一格，再复制游戏编号（Game ID）。',
  },
);
