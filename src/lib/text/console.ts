import { dictionary } from './dictionary.ts';

export const consoleText = dictionary(
  {
    menu: ['Tuanzi Minesweeper', '1  Play', '0  Exit'],
    menuChoices: 'Type 1 to play or 0 to exit.',
    place: 'ROW COL',
    commands: {
      reveal: 'Open a cell. A bare ROW COL does too.',
      flag: 'Put a flag on or off.',
      chord: 'Open the neighbours of a number that has all its flags.',
      hint: 'Ask for a hint. Ask again for where to look, and again for why.',
      view: 'Show the board again, or the part of a large one around ROW COL.',
      pause: 'Pause or resume.',
      new: 'Start a new game.',
      help: 'Show this list.',
      quit: 'Leave.',
    },
    legend: '. covered   F flag   * mine   X wrong flag',
    howToMove: 'Type ROW COL to open a cell, f ROW COL to flag it, or help.',
    notUnderstood: (usages: readonly string[]) =>
      `Not understood. Type one of: ${usages.join(', ')}.`,
    offBoard: (origin: number, rows: number, columns: number) =>
      `That cell is off the board: rows go from ${origin} to ${rows}, and columns from ${origin} to ${columns}.`,
    part: (rows: number, columns: number) =>
      `Part of ${rows} rows by ${columns} columns. Type v ROW COL to look elsewhere.`,
    grids: {
      hex: 'Hexagons: a cell touches two cells in its row, two above and two below.',
      wrap: 'No edges: the first and last rows touch, and so do the first and last columns.',
    },
    paused: 'The game is paused. Type p to resume.',
    start: (place: string) => `Start at ${place}, which is safe.`,
    noDeal: {
      failed: 'Type new to try again, or quit and choose fewer mines.',
      error: 'Type new to try again.',
      cancelled: 'Type new to deal again.',
    },
    noHint: 'The hint could not be worked out. Check your connection, and type h to try again.',
    won: 'You win!',
    lost: 'Game over!',
    restarted:
      'You lost, and a new game has begun. Type ROW COL to open a cell, or v to see the board.',
    input: 'Command',
    output: 'Console output',
    run: 'Run',
  },
  {
    menu: ['团子扫雷', '1  开始游戏', '0  退出'],
    menuChoices: '请输入 1 开始游戏，或输入 0 退出。',
    place: '行 列',
    commands: {
      reveal: '翻开格子，也可以直接输入“行 列”。',
      flag: '插旗或拔旗。',
      chord: '数字周围的旗插够后，翻开其余的格子。',
      hint: '获取提示。再输入一次会告诉你看哪里，第三次会说明原因。',
      view: '重新显示棋盘；大棋盘可显示“行 列”附近的部分。',
      pause: '暂停或继续。',
      new: '开始新游戏。',
      help: '显示本说明。',
      quit: '退出。',
    },
    legend: '. 未翻开   F 旗   * 雷   X 插错的旗',
    howToMove: '输入“行 列”翻开格子，“f 行 列”插旗，help 查看说明。',
    notUnderstood: (usages) => `无法识别。可用的命令：${usages.join('、')}。`,
    offBoard: (origin, rows, columns) =>
      `坐标超出棋盘：行号为 ${origin} 到 ${rows}，列号为 ${origin} 到 ${columns}。`,
    part: (rows, columns) => `这是 ${rows} 行 ${columns} 列中的一部分，输入“v 行 列”查看别处。`,
    grids: {
      hex: '六边形：每格与左右两格、上方两格和下方两格相邻。',
      wrap: '无边界：第一行与最后一行相邻，第一列与最后一列相邻。',
    },
    paused: '游戏已暂停，输入 p 继续。',
    start: (place) => `请从 ${place} 开始，那里是安全的。`,
    noDeal: {
      failed: '输入 new 再试一次，或退出后减少雷数。',
      error: '输入 new 再试一次。',
      cancelled: '输入 new 重新生成。',
    },
    noHint: '没能算出提示。请检查网络，再输入 h 重试。',
    won: '恭喜你，排雷成功',
    lost: '很遗憾，你被炸死了',
    restarted: '这一局输了，新的一局已经开始。输入“行 列”翻开格子，或输入 v 查看棋盘。',
    input: '命令',
    output: '控制台输出',
    run: '执行',
  },
);
