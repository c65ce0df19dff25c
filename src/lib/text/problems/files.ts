import type { FileProblems, Wording } from '#lib/core/problem.ts';
import { dictionary } from '../dictionary.ts';
import { causeOf } from './causes.ts';
import { excerpt } from './excerpt.ts';

const BECAUSE = dictionary<Record<FileProblems['cannotWrite']['because'], string>>(
  {
    size: 'it holds boards up to 255×255',
    grid: 'it holds only square cells on a board with edges',
    tuanzi: 'it has no way to express Tuanzi rules',
    undo: 'it has no way to express an undo',
    questionMarks: 'it has no question marks; use RAWVF',
    length: 'the game is too long',
    clicks:
      'the game has more clicks than can be read back; use “Save the replay as a file” instead',
    noTotal: 'it needs the total number of mines',
    openSides: 'it holds only whole boards, and this one has an open side',
    noMoves: 'it needs a game in which a cell was opened',
    noLayout: 'it needs to know where every mine is',
  },
  {
    size: '它最大只支持 255×255 的棋盘',
    grid: '它只能保存有边界的方格棋盘',
    tuanzi: '它无法表示团子规则',
    undo: '它无法表示撤销',
    questionMarks: '它不支持问号，请改用 RAWVF',
    length: '这一局太长了',
    clicks: '这一局点击太多，写出后将无法读回，请改用“把录像存为文件”',
    noTotal: '它需要总雷数',
    openSides: '它只能保存完整的棋盘，而这个局面有开放的边',
    noMoves: '它需要至少翻开过一格的对局',
    noLayout: '它需要知道每颗雷的位置',
  },
);

export const fileProblems = dictionary<Wording<FileProblems>>(
  {
    unreadable: ({ cause }) => `It cannot be read${causeOf(cause, 'en')}.`,
    unwritable: ({ cause }) => `It cannot be written${causeOf(cause, 'en')}.`,
    exists: () => 'It exists already. Add --force to overwrite it.',
    fileTooLarge: ({ megabytes }) =>
      `It is too large: a replay, board or position can have ${megabytes} MB.`,
    anyFileTooLarge: ({ megabytes, archiveMegabytes }) =>
      `It is too large: a replay, board or position can have ${megabytes} MB, and an archive ${archiveMegabytes} MB.`,
    tooManyEvents: ({ most }) =>
      `It has too many clicks: the limit is ${most} presses and releases.`,
    unknownFormat: () =>
      'Its format is unknown. These can be read: AVF, EVF, EVFS, RMV, MVF, RAWVF, MBF, .mine, .board, zip, RAR, 7z, a grid of cells, and a game’s link or id.',
    unknownVersion: ({ name }) =>
      `Its version, ${excerpt(name)}, is not supported, or it is another kind of file.`,
    unknownLevel: ({ name }) =>
      `Its level, ${name}, is unknown: it is damaged, or another kind of file.`,
    unknownEvent: ({ name }) => `It is damaged: it has an unknown event, ${name}.`,
    otherRules: ({ name }) =>
      `It was played under rules that are not supported (${excerpt(name)}).`,
    badField: ({ name, text }) =>
      text ? `Its ${name} cannot be “${excerpt(text)}”.` : `Its ${name} is missing.`,
    badLine: ({ number, text }) => `Line ${number} cannot be understood: “${excerpt(text)}”.`,
    timeGoesBack: ({ number, ms }) => `At line ${number} its clock goes back by ${ms} ms.`,
    badUtf8: () => 'It is damaged: its text is not the UTF-8 that it claims to be.',
    mineTwice: () => 'It lists one mine twice.',
    wrongMineCount: ({ stated, found }) => `It states ${stated} mines, but its board has ${found}.`,
    noReveal: () => 'No cell is ever opened in this replay.',
    badMineHeader: ({ text }) =>
      `Its first line is “${excerpt(text)}”, and should be WIDTHxHEIGHTxMINES, such as 9x9x10.`,
    tooFewRows: ({ found, height }) =>
      `It is cut off: the board has ${found} of its ${height} rows.`,
    impossible: () => 'This position is impossible: its numbers cannot all be true.',
    impossibleAtEdge: ({ sides }) =>
      `This position is impossible as it stands. If the board goes on past its edge, give --open-sides ${sides.join()}.`,
    impossibleTotal: ({ mines }) =>
      `This position is impossible with a mine total of ${mines}, though its numbers agree. Check the total.`,
    cannotWrite: ({ format, because }) => `This does not fit ${format}: ${BECAUSE.en[because]}.`,
  },
  {
    unreadable: ({ cause }) => `无法读取${causeOf(cause, 'zh')}。`,
    unwritable: ({ cause }) => `无法写入${causeOf(cause, 'zh')}。`,
    exists: () => '文件已存在。如要覆盖，请加上 --force。',
    fileTooLarge: ({ megabytes }) => `文件太大：录像、棋盘或局面最大 ${megabytes} MB。`,
    anyFileTooLarge: ({ megabytes, archiveMegabytes }) =>
      `文件太大：录像、棋盘或局面最大 ${megabytes} MB，压缩包最大 ${archiveMegabytes} MB。`,
    tooManyEvents: ({ most }) => `点击太多：按下和松开合计最多 ${most} 次。`,
    unknownFormat: () =>
      '这不是已知格式的录像、棋盘或局面（支持 AVF、EVF、RMV、MVF、RAWVF、EVFS、MBF、.mine、.board、zip、RAR、7z、格子文本，以及游戏链接或编号）。',
    unknownVersion: ({ name }) => `不支持版本 ${excerpt(name)}，也可能是别的类型的文件。`,
    unknownLevel: ({ name }) => `无法识别难度 ${name}：文件已损坏，或是别的类型的文件。`,
    unknownEvent: ({ name }) => `文件已损坏：出现了未知事件 ${name}。`,
    otherRules: ({ name }) => `这一局使用了不支持的规则（${excerpt(name)}）。`,
    badField: ({ name, text }) => (text ? `${name} 不能是“${excerpt(text)}”。` : `缺少 ${name}。`),
    badLine: ({ number, text }) => `无法识别第 ${number} 行：“${excerpt(text)}”。`,
    timeGoesBack: ({ number, ms }) => `第 ${number} 行的时间倒退了 ${ms} 毫秒。`,
    badUtf8: () => '文件已损坏：文字声明为 UTF-8，实际却不是。',
    mineTwice: () => '同一颗雷出现了两次。',
    wrongMineCount: ({ stated, found }) => `文件声明有 ${stated} 颗雷，棋盘上却是 ${found}。`,
    noReveal: () => '这段录像里没有翻开过任何格子。',
    badMineHeader: ({ text }) => `第一行是“${excerpt(text)}”，应为“宽x高x雷数”，如 9x9x10。`,
    tooFewRows: ({ found, height }) => `内容不完整：棋盘应有 ${height} 行，只有 ${found} 行。`,
    impossible: () => '这个局面不可能出现：这些数字不可能同时成立。',
    impossibleAtEdge: ({ sides }) =>
      `这个局面不可能出现。如果棋盘在边外还有格子，请加上 --open-sides ${sides.join()}。`,
    impossibleTotal: ({ mines }) =>
      `这个局面不可能出现：数字之间没有矛盾，但与总雷数 ${mines} 对不上。请核对总雷数。`,
    cannotWrite: ({ format, because }) => `无法写成 ${format}：${BECAUSE.zh[because]}。`,
  },
);
