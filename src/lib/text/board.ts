import { COVERED } from '#lib/core/cell.ts';
import { dictionary } from './dictionary.ts';

const EN_STATES = ['covered', 'flag', 'question mark', 'mine', 'exploded mine', 'wrong flag'];
const ZH_STATES = ['未翻开', '旗', '问号', '雷', '爆炸的雷', '插错的旗'];

const enState = (shown: number): string => EN_STATES[shown - COVERED] ?? String(shown || 'empty');
const zhState = (shown: number): string => ZH_STATES[shown - COVERED] ?? String(shown || '空白');

/** The board as it is spoken: never more than a sighted player sees. */
export const boardText = dictionary(
  {
    label: 'Minefield. Arrow keys move. Question mark lists the keys',
    state: enState,
    cell: (row: number, column: number, shown: number) =>
      `Row ${row}, column ${column}: ${enState(shown)}`,
    start: ', start here',
  },
  {
    label: '雷区。用方向键移动，按问号键可列出所有按键',
    state: zhState,
    cell: (row, column, shown) => `第 ${row} 行第 ${column} 列：${zhState(shown)}`,
    start: '，从这里开始',
  },
);
