import { dictionary } from './dictionary.ts';

export const shellText = dictionary(
  {
    name: 'Tuanzi Minesweeper',
    navigation: 'Site',
    menu: 'Menu',
    otherLanguage: '中文',
    dismiss: 'Dismiss',
    close: 'Close',
    cancel: 'Cancel',
    pages: {
      play: 'Play',
      help: 'How to play',
      learn: 'Lessons',
      daily: 'Daily board',
      history: 'History',
      stats: 'Statistics',
      files: 'Files and backup',
      position: 'Analyse a position',
      settings: 'Settings',
      console: 'Console',
      inspect: 'Inspect the statechart',
    },
    notices: {
      blocked:
        'This browser is not letting the game store anything. You can play on, but it is not saving.',
      full: 'Storage is full. You can play on, but the game is not saving.',
      newer:
        'Your stored data comes from a newer version and was left as it is. Reload to update; until then the game is not saving.',
      newerSettings:
        'Your settings come from a newer version and were left as they are. The defaults apply until you reload to update.',
    },
    missingPage: 'There is no such page.',
    brokenPage: 'Part of the page could not be loaded. Check your connection and reload.',
  },
  {
    name: '团子扫雷',
    navigation: '站点导航',
    menu: '菜单',
    otherLanguage: 'English',
    dismiss: '知道了',
    close: '关闭',
    cancel: '取消',
    pages: {
      play: '开始游戏',
      help: '玩法说明',
      learn: '扫雷课堂',
      daily: '每日一局',
      history: '历史记录',
      stats: '统计',
      files: '文件与备份',
      position: '局面分析',
      settings: '设置',
      console: '控制台',
      inspect: '查看状态图',
    },
    notices: {
      blocked: '浏览器不允许存储数据。可以继续玩，但游戏不会保存。',
      full: '存储空间已满。可以继续玩，但游戏不会保存。',
      newer: '已存的数据来自更新的版本，已原样保留。请刷新页面以更新，在此之前游戏不会保存。',
      newerSettings: '设置来自更新的版本，已原样保留。刷新页面以更新之前，将使用默认设置。',
    },
    missingPage: '没有这个页面。',
    brokenPage: '部分页面加载失败，请检查网络后刷新。',
  },
);
