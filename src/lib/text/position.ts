import { dictionary } from './dictionary.ts';

export const positionText = dictionary(
  {
    tools: 'What a click does',
    ask: 'Ask why',
    covered: 'Covered',
    flag: 'Flag',
    about:
      'Choose a number and click cells to draw a position. Covered cells show their chance of a mine in percent; flags prove nothing.',
    uncertain: (cell: string, risk: string) =>
      `${cell} is not certain: its chance of a mine is ${risk}.`,
    onlyMines: 'Every covered cell is a mine.',
    noTotal: 'The total number of mines is not given, so only certain cells are shown.',
    total: 'Mines in all, flagged ones too',
    useTotal: 'Show the odds',
    certain: (cell: string, isMine: boolean) => `${cell} is ${isMine ? 'a mine' : 'safe'}.`,
    noneSafe: 'The numbers alone show no safe cell.',
    notByNumbers: (cell: string) => `The numbers alone do not settle ${cell}.`,
    resize: 'Size and mines',
    spec: (label: string) => `Size and mines: ${label}`,
    open: 'Paste or open a position',
    save: 'Save as .mine',
    play: 'Play this layout',
  },
  {
    tools: '点击的作用',
    ask: '查看推理',
    covered: '未翻开',
    flag: '旗',
    about:
      '选一个数字再点格子，就能摆出局面。未翻开的格子上是它为雷的概率（%）；旗不作为推理依据。',
    uncertain: (cell, risk) => `${cell} 无法确定，是雷的概率为 ${risk}。`,
    onlyMines: '没翻开的格子全是雷。',
    noTotal: '没有给出总雷数，所以只显示能确定的格子。',
    total: '总雷数（含已插旗的）',
    useTotal: '显示概率',
    certain: (cell, isMine) => `${cell} ${isMine ? '是雷' : '是安全的'}。`,
    noneSafe: '只凭数字找不到安全的格子。',
    notByNumbers: (cell) => `只凭数字无法确定 ${cell}。`,
    resize: '尺寸与雷数',
    spec: (label) => `尺寸与雷数：${label}`,
    open: '粘贴或打开局面',
    save: '存为 .mine',
    play: '玩这个棋盘',
  },
);
