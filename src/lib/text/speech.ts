import { outcomeOf, type Board, type Move } from '#lib/core/board.ts';
import { FLAG, isOpen, QUESTION, type Cells } from '#lib/core/cell.ts';
import { neighbourTo, NO_CELL, placeOf, type Size } from '#lib/core/grid.ts';
import type { Rules } from '#lib/core/rules.ts';
import { boardText } from './board.ts';
import { counted, dictionary } from './dictionary.ts';
import { hundredths, wholeSeconds } from './numbers.ts';

export interface MoveMade {
  readonly move: Move;
  readonly before: Board;
  readonly after: Board;
  readonly rules: Rules;
  readonly time: number;
}

const words = dictionary(
  {
    // Compass points, since "above" would be wrong on a board turned sideways.
    directions: [
      'north-west',
      'north',
      'north-east',
      'west',

      'east',
      'south-west',
      'south',
      'south-east',
    ],
    list: (parts: string[]) => (parts.length > 0 ? `${parts.join('; ')}.` : 'No neighbours.'),
    won: (seconds: string) => `You won in ${seconds} seconds.`,
    exploded: (row: number, column: number) =>
      `You lost: your move set off a mine, at row ${row}, column ${column}.`,
    wrongFlag: 'You lost: all flags are down and one is wrong.',
    openedOne: (state: string) => `Opened; it shows ${state}.`,
    openedMany: (count: number) => `Opened ${counted(count, 'cell')}.`,
    flagged: (left: number) => `Flag placed, ${counted(left, 'mine')} left.`,
    unflagged: (left: number) => `Mark removed, ${counted(left, 'mine')} left.`,
    questioned: 'Question mark placed.',
    alreadyOpen: 'Nothing changed: that cell is already open.',
    protected: 'Nothing changed: a flag protects that cell.',
    noChord: 'Nothing changed: a chord needs a number with all its flags and a cell left to open.',
    status: (seconds: number, left: number) =>
      `${counted(seconds, 'second')}, ${counted(left, 'mine')} left.`,
    newGame: ({ width, height, mines }: Board, grid?: string) =>
      `New game: ${grid ? `${grid}, ` : ''}${height} rows, ${width} columns, ${counted(mines, 'mine')}.`,
    paused: 'Paused.',
    resumed: 'Resumed.',
    undone: 'Move undone.',
    noOpenNumber: 'No number has covered neighbours.',
    noOtherNumber: 'No other number has covered neighbours.',
    edge: 'Edge of the board.',
    sentence: (words: string) => `${words}.`,
  },
  {
    directions: ['西北', '北', '东北', '西', '东', '西南', '南', '东南'],
    list: (parts) => (parts.length > 0 ? `${parts.join('；')}。` : '周围没有格子。'),
    won: (seconds) => `排雷成功，用时 ${seconds} 秒。`,
    exploded: (row, column) => `在第 ${row} 行第 ${column} 列引爆了雷，游戏结束。`,
    wrongFlag: '旗子用完了，但有插错的，游戏结束。',
    openedOne: (state) => `已翻开，是${/\d/.test(state) ? '数字 ' : ''}${state}。`,
    openedMany: (count) => `翻开了 ${count} 格。`,
    flagged: (left) => `已插旗，剩余 ${left} 颗雷。`,
    unflagged: (left) => `已取消标记，剩余 ${left} 颗雷。`,
    questioned: '已标问号。',
    alreadyOpen: '没有变化：这一格已经翻开了。',
    protected: '没有变化：这一格插着旗。',
    noChord: '没有变化：数字周围的旗插够了，且还有格子没翻，才能快速翻开。',
    status: (seconds, left) => `用时 ${seconds} 秒，剩余 ${left} 颗雷。`,
    newGame: ({ width, height, mines }, grid) =>
      `新游戏：${grid ? `${grid}，` : ''}${height} 行 ${width} 列，${mines} 颗雷。`,
    paused: '已暂停。',
    resumed: '已继续。',
    undone: '已撤销。',
    noOpenNumber: '没有哪个数字周围还有未翻开的格子。',
    noOtherNumber: '只有这个数字周围还有未翻开的格子。',
    edge: '已到棋盘边缘。',
    sentence: (words) => `${words}。`,
  },
);

type Words = typeof words.en;
type StateName = (shown: number) => string;

export interface Speech extends Words {
  /** One sentence for a move; a cascade is a count. */
  move(made: MoveMade): string;
  around(size: Size, cells: Cells, cell: number): string;
  clock(time: number, minesLeft: number): string;
}

function describeMove(
  t: Words,
  state: StateName,
  { move, before, after, rules, time }: MoveMade,
): string {
  const outcome = outcomeOf(after, rules);
  if (outcome === 'won') return t.won(hundredths(time));
  if (outcome) return after.exploded ? t.exploded(...placeOf(after, move.cell)) : t.wrongFlag;
  const shown = after.cells[move.cell];
  const opened = before.safeLeft - after.safeLeft;
  if (opened === 1 && move.type === 'reveal') return t.openedOne(state(shown));
  if (opened > 0) return t.openedMany(opened);
  if (move.type === 'chord') return t.noChord;
  if (isOpen(shown)) return t.alreadyOpen;
  if (move.type === 'reveal') return t.protected;
  if (shown === QUESTION) return t.questioned;
  return (shown === FLAG ? t.flagged : t.unflagged)(after.mines - after.flags);
}

const speechOf = (t: Words, state: StateName): Speech => ({
  ...t,
  move: (made) => describeMove(t, state, made),
  clock: (time, minesLeft) => t.status(wholeSeconds(time), minesLeft),
  around: (size, cells, cell) =>
    t.list(
      t.directions.flatMap((name, direction) => {
        const neighbour = neighbourTo(size, cell, direction);
        return neighbour === NO_CELL ? [] : `${name} ${state(cells[neighbour])}`;
      }),
    ),
});

export const speechText = dictionary(
  speechOf(words.en, boardText.en.state),
  speechOf(words.zh, boardText.zh.state),
);
