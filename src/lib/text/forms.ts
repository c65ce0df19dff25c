// The forms for a board's size, which the first screen does without.
import { dictionary } from './dictionary.ts';

export const formText = dictionary(
  {
    fields: { width: 'Width', height: 'Height', mines: 'Mines', columns: 'Columns', rows: 'Rows' },
    grid: 'Grid',
    minesThatFit: (most: number) => `Up to ${most.toLocaleString('en')} mines fit.`,
  },
  {
    fields: { width: '宽度', height: '高度', mines: '雷数', columns: '列数', rows: '行数' },
    grid: '网格',
    minesThatFit: (most) => `最多可放 ${most} 颗雷。`,
  },
);
