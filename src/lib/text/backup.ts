import { counted, dictionary } from './dictionary.ts';

export const backupText = dictionary(
  {
    backup: 'Backup',
    backupNote:
      'One file holds every game, your training and your settings. Importing it merges: games that are already here are not added again.',
    exportBackup: 'Export a backup',
    importBackup: 'Import a backup',
    working: 'Working…',
    merged: (added: number, known: number) =>
      `Added ${counted(added, 'game')}; ${known.toLocaleString('en')} already here.`,
    trained: ' Its training was added too.',
    storage: 'Storage',
    mayBeCleared:
      'Your games are kept in this browser alone. A browser may clear them when space runs low or after a long time without a visit, and clearing site data always does. Keep a backup.',
    persisted: 'This browser has agreed to keep your games when space runs low.',
    notPersisted: 'This browser has not promised to keep your games.',
    persist: 'Ask the browser to keep them',
    declined: 'The browser declined. Installing the game or bookmarking it may change its mind.',
    stopped: (added: number, isFull: boolean) =>
      `${isFull ? 'Storage filled up' : 'Storage failed'} after ${counted(added, 'game')}, so the rest were not added. Keep the file, and import it again when there is room.`,
    exported: (games: number) => `The backup holds ${counted(games, 'game')}.`,
    exportedInPart: (games: number) =>
      `Stored games could not be read, so this backup holds only the ${counted(games, 'game')} that this page has. Keep your earlier backups too.`,
  },
  {
    backup: '备份',
    backupNote: '一个文件包含全部对局、训练记录和设置。导入时会合并，已有的对局不会重复添加。',
    exportBackup: '导出备份',
    importBackup: '导入备份',
    working: '处理中…',
    merged: (added, known) => `新增 ${added} 局，另有 ${known} 局已存在。`,
    trained: '训练记录也已合并。',
    storage: '存储',
    mayBeCleared:
      '对局只保存在这个浏览器里。空间不足或长期未访问时，浏览器可能会清除它们；清除网站数据则一定会。请定期备份。',
    persisted: '浏览器已同意在空间不足时保留你的对局。',
    notPersisted: '浏览器尚未承诺保留你的对局。',
    persist: '请求浏览器保留',
    declined: '浏览器拒绝了。安装本游戏或加入书签后再试，可能会成功。',
    stopped: (added, isFull) =>
      `新增 ${added} 局后${isFull ? '存储空间已满' : '存储出错'}，其余对局没有导入。请保留这个文件，腾出空间后再导入一次。`,
    exported: (games) => `备份包含 ${games} 局。`,
    exportedInPart: (games) =>
      `无法读取已保存的对局，这份备份只包含本页面里的 ${games} 局。请同时保留以前的备份。`,
  },
);
