import { counted, dictionary } from './dictionary.ts';

export const backupText = dictionary(
  {
    backup: 'Backup',
    backupNote:
      'Your games are kept only in this browser. One file holds them, your training and your settings. Importing adds only what is new.',
    exportBackup: 'Export a backup',
    importBackup: 'Import a backup',
    working: 'Working…',
    merged: (added: number, known: number) =>
      `Added ${counted(added, 'game')}; ${known.toLocaleString('en')} already here.`,
    trained: ' Its training was added too.',
    cut: (name: string) =>
      `${name || 'A backup'} was still being imported when the page closed. Import it again to add the rest.`,
    andOthers: (name: string, others: number) => `${name} (with ${counted(others, 'other file')})`,
    storage: 'Storage',
    mayBeCleared:
      'A browser may clear your games when space runs low, and clearing site data always does. Keep a backup.',
    inSafari:
      'Safari clears them once you have used it on seven days without visiting the game. Adding the game to the Home Screen or Dock prevents that, but the installed app starts empty: export a backup here first, and import it there.',
    persisted: 'This browser has agreed to keep your games when space runs low.',
    notPersisted: 'This browser has not promised to keep your games.',
    persist: 'Ask the browser to keep them',
    declined:
      'The browser declined. It may agree once you have bookmarked the game or played more often.',
    stopped: (added: number, isFull: boolean) =>
      `${isFull ? 'Storage filled up' : 'Storage failed'} after ${counted(added, 'game')}, so the rest were not added. Keep the file, and import it again when there is room.`,
    exported: (games: number) => `The backup holds ${counted(games, 'game')}.`,
    exportedInPart: (games: number) =>
      `Stored games could not be read, so this backup holds only the ${counted(games, 'game')} that this page has. Keep your earlier backups too.`,
  },
  {
    backup: '备份',
    backupNote:
      '对局只保存在这个浏览器里。一个文件就能备份对局、训练记录和设置，导入时只添加新的内容。',
    exportBackup: '导出备份',
    importBackup: '导入备份',
    working: '处理中…',
    merged: (added, known) => `新增 ${added} 局，另有 ${known} 局已存在。`,
    trained: '训练记录也已合并。',
    cut: (name) =>
      `页面关闭时，${name ? `“${name}”` : '备份'}还没导入完。再导入一次，就能补上其余的对局。`,
    andOthers: (name, others) => `${name} 等 ${others + 1} 个文件`,
    storage: '存储',
    mayBeCleared: '空间不足时，浏览器可能会清除对局；清除网站数据则一定会。请定期备份。',
    inSafari:
      '如果累计 7 天用过 Safari 却没打开本游戏，Safari 就会清除对局。把游戏添加到主屏幕或程序坞可以避免，但装好的应用里没有原来的数据：请先在这里导出备份，再到应用里导入。',
    persisted: '浏览器已同意在空间不足时保留你的对局。',
    notPersisted: '浏览器尚未承诺保留你的对局。',
    persist: '请求浏览器保留',
    declined: '浏览器拒绝了。把游戏加入书签或多玩几次后再试，可能会成功。',
    stopped: (added, isFull) =>
      `新增 ${added} 局后${isFull ? '存储空间已满' : '存储出错'}，其余对局没有导入。请保留这个文件，腾出空间后再导入一次。`,
    exported: (games) => `备份包含 ${games} 局。`,
    exportedInPart: (games) =>
      `无法读取已保存的对局，这份备份只包含本页面里的 ${games} 局。请同时保留以前的备份。`,
  },
);
