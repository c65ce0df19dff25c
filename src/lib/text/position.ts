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
    resize: 'Size and mines',
    spec: (label: string) => `Size and mines: ${label}`,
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
    resize: '尺寸与雷数',
    spec: (label) => `尺寸与雷数：${label}`,
    save: '存为 .mine',
    play: '玩这个棋盘',
  },
);
