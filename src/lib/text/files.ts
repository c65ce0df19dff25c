import { counted, dictionary } from './dictionary.ts';

export const filesText = dictionary(
  {
    openFiles: 'Open replays, boards and positions',
    formats:
      'Replays from Arbiter (AVF), Metasweeper (EVF), Viennasweeper (RMV) and Clone (MVF), and RAWVF, also in folders, zip, RAR, 7z and EVFS sets; boards and positions as MBF, .mine, .board, a link or typed rows. You can also drop or paste them on any page.',
    whichFiles: 'Which files open',
    choose: 'Choose files',
    paste: 'Or paste text or a link',
    pastedText: 'Pasted text',
    notUnderstood: (reason: string) => `The text was not opened. ${reason}`,
    open: 'Open',
    progress: (done: number, total: number, refused: number) =>
      `Read ${done} of ${counted(total, 'file')}${refused ? `, ${refused} refused` : ''}`,
    games: (count: number) => counted(count, 'game'),
    receipts: {
      imported: 'Imported.',
      duplicate: 'Skipped: it is already in Games.',
      notKept: 'It could not be stored, but can be watched.',
      board: 'A board to play.',
      position: 'A position to analyse.',
      picture: 'A screenshot to read.',
      shared: 'A shared replay.',
      notStored: 'It could not be stored, and nothing was changed.',
    },
    working: 'Working…',
  },
  {
    openFiles: '打开录像、棋盘和局面',
    formats:
      '支持 Arbiter（AVF）、元扫雷（EVF）、Viennasweeper（RMV）、Clone（MVF）和 RAWVF 录像，可放在文件夹里，或打包为 zip、RAR、7z、EVFS；棋盘和局面可以是 MBF、.mine、.board、链接或手打的格子。也可以直接拖放或粘贴到任意页面上。',
    whichFiles: '支持哪些文件',
    choose: '选择文件',
    paste: '或粘贴文本、链接',
    pastedText: '粘贴的文本',
    notUnderstood: (reason) => `无法打开这段文本。${reason}`,
    open: '打开',
    progress: (done, total, refused) =>
      `已读取 ${done} / ${total} 个文件${refused ? `，${refused} 个无法导入` : ''}`,
    games: (count) => `${count} 局`,
    receipts: {
      imported: '已导入。',
      duplicate: '对局列表里已有这一局，已跳过。',
      notKept: '无法保存，但可以观看。',
      board: '一个可以玩的棋盘。',
      position: '一个可以分析的局面。',
      picture: '一张可以识别的截图。',
      shared: '一段分享的录像。',
      notStored: '无法保存，未做任何改动。',
    },
    working: '处理中…',
  },
);
