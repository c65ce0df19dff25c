import type { Language, Settings } from '#lib/formats/settings.ts';
import { dictionary } from './dictionary.ts';
import { terms } from './terms.ts';

type ControlRow = readonly [input: string, effect: string];
export type ControlRows = readonly ControlRow[];
/** The keys of any board, those of a game as well, or those of Analyse. */
export type KeyScope = 'board' | 'game' | 'editor';

const LEVEL_KEYS = [
  ['1', 'beginner'],
  ['2', 'intermediate'],
  ['3', 'expert'],
] as const;
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const keyName = (key: string, space: string): string => (key === ' ' ? space : key.toUpperCase());

export const controlsText = dictionary(
  {
    columns: ['Input', 'Effect'],
    keyName: (key: string) => keyName(key, 'Space'),
    mouse: 'Mouse',
    mouseRows: [
      ['Left click', 'Opens the cell where you let go. Let go off the board to change your mind.'],
      ['Right click', 'Puts a flag on or off. On a Mac, Ctrl+click does too.'],
      ['Alt+click', 'Puts a flag on or off, with one button.'],
      ['Left or right click on a number', 'Chords.'],
      ['Both buttons, middle click or Shift+click', 'Chords as you let go.'],
      [
        '1.5 click',
        'Flag with right and keep it down, move to a number, then click left to chord.',
      ],
      [
        'Middle drag or Ctrl+drag',
        'Moves a board that is larger than the screen. On a Mac, ⌘+drag.',
      ],
    ] as ControlRows,
    touch: 'Touch',
    touchRows: [
      ['Tap', 'Opens a cell, or chords on a number.'],
      ['Hold', 'Puts a flag on or off.'],
      ['Dig / Flag switch', 'Swaps what a tap and a hold do.'],
      ['Drag, pinch', 'Moves and zooms the board.'],
    ] as ControlRows,
    keyboard: 'Keyboard',
    /** A screen reader passes over punctuation. */
    spokenKeys: {
      '?': 'Question mark',
      '+, −, 0': 'Plus, minus, 0',
      '+, −': 'Plus, minus',
      'Delete, Backspace, ., H': 'Delete, Backspace, full stop, H',
    } as Partial<Record<string, string>>,
    boardRows: (dig: string, flag: string, isEditor: boolean): ControlRows => [
      ['Arrows', 'Move the cursor. With Shift, scroll a large board.'],
      ['Home, End, Page Up, Page Down', 'Move to the ends of the row, or a screen up or down.'],
      [
        `${dig}, Enter`,
        isEditor
          ? 'Ask about the cell, or write what is picked.'
          : 'Open the cell, or chord on a number.',
      ],
      [flag, 'Put a flag on or off.'],
      ['A', 'Read out the cells around the cursor.'],
      ['J', 'Jump to the next number that has covered neighbours. With Shift, the previous one.'],
      isEditor
        ? ['+, −', 'Zoom in, zoom out.']
        : ['+, −, 0', 'Zoom in, zoom out, fit the board to the screen.'],
    ],
    editorRows: [
      ['0 to 8', 'Write a number.'],
      ['Delete, Backspace, ., H', 'Cover the cell again.'],
      ['Ctrl+Z, Ctrl+Y', 'Undo, redo.'],
    ] as ControlRows,
    gameRows: [
      ['T', 'Read out the time and the mines left.'],
      ['G', 'In a race, read out your lead over the ghost.'],
      ['H', 'Ask for a hint. Press again for more, and then for each step of the reason.'],
      ['P', 'Pause or resume.'],
      ['Ctrl+Z', 'Undo, in a practice game.'],
      ['N, F2', 'Start a new game.'],
    ] as ControlRows,
    levelRow: (keys: string[], levels: string[]): ControlRow => [
      keys.join(', '),
      `Start ${OR.format(levels)}.`,
    ],
    listRow: ['?', 'List these keys.'] as ControlRow,
  },
  {
    columns: ['操作', '效果'],
    keyName: (key) => keyName(key, '空格'),
    mouse: '鼠标',
    mouseRows: [
      ['左键单击', '翻开松手处的格子。移到棋盘外再松手即可反悔。'],
      ['右键单击', '插旗或拔旗。Mac 上也可以按住 Ctrl 单击。'],
      ['Alt+单击', '只用一个键也能插旗或拔旗。'],
      ['左键或右键单击数字', '快速翻开周围的格子。'],
      ['左右键同按、中键或 Shift+单击', '松手时快速翻开。'],
      ['1.5 击', '右键插旗后不松手，移到数字上再点左键，即可快速翻开。'],
      ['按住中键或 Ctrl 拖动', '移动超出屏幕的棋盘。Mac 上按住 ⌘。'],
    ],
    touch: '触屏',
    touchRows: [
      ['轻点', '翻开格子；点数字则快速翻开。'],
      ['长按', '插旗或拔旗。'],
      ['“翻开 / 插旗”开关', '互换轻点和长按的作用。'],
      ['拖动、双指捏合', '移动和缩放棋盘。'],
    ],
    keyboard: '键盘',
    spokenKeys: {
      '?': '问号',
      '+、−、0': '加号、减号、0',
      '+、−': '加号、减号',
      'Delete、退格、.、H': 'Delete、退格、句点、H',
    },
    boardRows: (dig, flag, isEditor) => [
      ['方向键', '移动光标；按住 Shift 可滚动大棋盘。'],
      ['Home、End、Page Up、Page Down', '移到行首、行尾，或上下移动一屏。'],
      [
        `${dig}、回车`,
        isEditor ? '查看这一格的推理，或填入选中的内容。' : '翻开格子；在数字上则快速翻开。',
      ],
      [flag, '插旗或拔旗。'],
      ['A', '朗读光标周围的格子。'],
      ['J', '跳到下一个周围还有未翻开格子的数字；按住 Shift 则跳到上一个。'],
      isEditor ? ['+、−', '放大、缩小。'] : ['+、−、0', '放大、缩小、适应屏幕。'],
    ],
    editorRows: [
      ['0 到 8', '填数字。'],
      ['Delete、退格、.、H', '改回未翻开。'],
      ['Ctrl+Z、Ctrl+Y', '撤销、重做。'],
    ],
    gameRows: [
      ['T', '朗读用时和剩余雷数。'],
      ['G', '对决时，朗读领先或落后多少。'],
      ['H', '获取提示；再按可看到更多，接着逐步讲解理由。'],
      ['P', '暂停或继续。'],
      ['Ctrl+Z', '在练习局中撤销。'],
      ['N、F2', '开始新游戏。'],
    ],
    levelRow: (keys, levels) => [keys.join('、'), `开始一局${levels.join('、')}。`],
    listRow: ['?', '列出这些按键。'],
  },
);

/** The keys as this player has bound them. */
export function keyRowsOf(
  { digKey, flagKey }: Settings,
  language: Language,
  scope: KeyScope = 'game',
): ControlRows {
  const t = controlsText[language];
  const free = LEVEL_KEYS.filter(([key]) => key !== digKey && key !== flagKey);
  const levels = t.levelRow(
    free.map(([key]) => key),
    free.map(([, level]) => terms[language].presets[level]),
  );
  return [
    ...t.boardRows(t.keyName(digKey), t.keyName(flagKey), scope === 'editor'),
    ...(scope === 'editor' ? t.editorRows : []),
    ...(scope === 'game' ? [...t.gameRows, levels] : []),
    t.listRow,
  ];
}
