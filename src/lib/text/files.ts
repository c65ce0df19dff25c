import { counted, dictionary } from './dictionary.ts';

export const filesText = dictionary(
  {
    openFiles: 'Open replays, boards and positions',
    formats:
      'Replays from Arbiter (AVF), Metasweeper (EVF), Viennasweeper (RMV) and Clone (MVF), and RAWVF, also in zips and EVFS sets; boards and positions as MBF, .mine, .board, a link or typed rows. You can also drop or paste them on any page.',
    choose: 'Choose files',
    paste: 'Or paste text or a link',
    pastedText: 'Pasted text',
    notUnderstood: (reason: string) => `The text was not opened. ${reason}`,
    open: 'Open',
    progress: (done: number, total: number, refused: number) =>
      `Read ${done} of ${counted(total, 'file')}${refused ? `, ${refused} refused` : ''}`,
    receipts: {
      imported: 'Imported.',
      duplicate: 'Skipped: it is already in your history.',
      notKept: 'It could not be stored, but can be watched.',
      board: 'A board to play.',
      position: 'A position to analyse.',
      shared: 'A shared replay.',
      notStored: 'It could not be stored, and nothing was changed.',
    },
    backup: 'Backup',
    backupNote:
      'One file holds every game and your settings. Importing it merges: games that are already here are not added again.',
    exportBackup: 'Export a backup',
    importBackup: 'Import a backup',
    working: 'Working…',
    merged: (added: number, known: number) =>
      `Added ${counted(added, 'game')}; ${known} already here.`,
    storage: 'Storage',
    mayBeCleared:
      'Your games are kept in this browser alone. A browser may clear them when space runs low or after a long time without a visit, and clearing site data always does. Keep a backup.',
    persisted: 'This browser has agreed to keep your games when space runs low.',
    notPersisted: 'This browser has not promised to keep your games.',
    persist: 'Ask the browser to keep them',
    declined: 'The browser declined. Installing the game or bookmarking it may change its mind.',
  },
  {
    openFiles: '打开录像、棋盘和局面',
    formats:
      '支持 Arbiter（AVF）、元扫雷（EVF）、Viennasweeper（RMV）和 Clone（MVF）的录像和 RAWVF，可打包为 zip 或 EVFS；棋盘和局面可以是 MBF、.mine、.board、链接或手打的格子。也可以直接拖放或粘贴到任意页面上。',
    choose: '选择文件',
    paste: '或粘贴文本、链接',
    pastedText: '粘贴的文本',
    notUnderstood: (reason) => `无法打开这段文本。${reason}`,
    open: '打开',
    progress: (done, total, refused) =>
      `已读取 ${done} / ${total} 个文件${refused ? `，${refused} 个无法导入` : ''}`,
    receipts: {
      imported: '已导入。',
      duplicate: '历史记录里已有这一局，已跳过。',
      notKept: '无法保存，但可以观看。',
      board: '一个可以玩的棋盘。',
      position: '一个可以分析的局面。',
      shared: '一段分享的录像。',
      notStored: '无法保存，未做任何改动。',
    },
    backup: '备份',
    backupNote: '一个文件包含全部对局和设置。导入时会合并，已有的对局不会重复添加。',
    exportBackup: '导出备份',
    importBackup: '导入备份',
    working: '处理中…',
    merged: (added, known) => `新增 ${added} 局，另有 ${known} 局已存在。`,
    storage: '存储',
    mayBeCleared:
      '对局只保存在这个浏览器里。空间不足或长期未访问时，浏览器可能会清除它们；清除网站数据则一定会。请定期备份。',
    persisted: '浏览器已同意在空间不足时保留你的对局。',
    notPersisted: '浏览器尚未承诺保留你的对局。',
    persist: '请求浏览器保留',
    declined: '浏览器拒绝了。安装本游戏或加入书签后再试，可能会成功。',
  },
);
