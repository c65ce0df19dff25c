import type { Side } from '#lib/core/sides.ts';
import { counted, dictionary } from '#lib/text/dictionary.ts';
import { sideNames } from '#lib/text/sides.ts';

const BEYOND = {
  top: 'above column',
  right: 'right of row',
  bottom: 'below column',
  left: 'left of row',
};
const BEYOND_IN_CHINESE = { top: '列上方', right: '行右侧', bottom: '列下方', left: '行左侧' };

export const positionText = dictionary(
  {
    stuck: 'Stuck on a board?',
    invitation:
      'Paste or drop a screenshot to see the next move, and why. It stays on this device.',
    example: 'Try an example',
    type: 'Type a position',
    typeHere:
      'One row to a line: 0 to 8, a dot for a covered cell, F for a flag. For part of a board, add a line such as “Open: top, left”.',
    draw: 'Draw one',
    last: 'Last position',
    another: 'New',
    edit: 'Edit',
    finish: 'Done',
    blank: 'Pick a number, then press or drag over its cells.',
    choose: 'Choose a screenshot',
    paste: 'Paste',
    pasteHere: 'Paste a screenshot, a link or rows of cells into the box.',
    pasted: 'Screenshot, link or rows',
    openPasted: 'Open',
    tools: 'What a click does',
    ask: 'Ask why',
    covered: 'Covered',
    flag: 'Flag',
    undo: 'Undo',
    redo: 'Redo',
    clear: 'Clear',
    done: { undo: 'Undone', redo: 'Redone', clear: 'Cleared' },
    asking: 'Press a covered cell to ask about it.',
    uncertain: (cell: string) => `${cell} is not certain`,
    risk: (risk: string) => `Its chance of a mine is ${risk}.`,
    guess: (cell: string) => `Guess ${cell}`,
    emptyBoard: 'An empty board',
    finished: 'This board is finished',
    openSide: (side: Side) => `Open at the ${side}`,
    turnSide: (isOpen: boolean): string =>
      isOpen ? 'Press if the board ends here' : 'Press if the board goes on here',
    turned: (side: Side, isOpen: boolean) =>
      `The board ${isOpen ? 'goes on' : 'ends'} at the ${side}`,
    part: 'Part of a board: certain cells only',
    aboutPart: 'Odds need all of it. If it ends at a faded edge, press that.',
    showMore: 'The cells beyond the faded edges may settle it. Show more of the board.',
    closing: (sides: readonly Side[]) =>
      `If the board ends at the ${sideNames.en.of(sides)}, there is a safe move: press ${sides.length > 1 ? 'those edges' : 'that edge'}.`,
    opening: (sides: readonly Side[]) =>
      `If the board goes on at the ${sideNames.en.of(sides)}, press ${sides.length > 1 ? 'those edges' : 'that edge'}.`,
    unseenCell: (side: Side, line: number) => `the unseen cell ${BEYOND[side]} ${line}`,
    unseenCorner: (isTop: boolean, isLeft: boolean) =>
      `the unseen cell past the ${isTop ? 'top' : 'bottom'} ${isLeft ? 'left' : 'right'} corner`,
    withUnseen: (shaded: string, count: number) =>
      `${shaded ? `${shaded} and` : 'the'} ${counted(count, 'unseen cell')}`,
    countsUnseen: 'This counts the unseen cells beyond the faded edge.',
    onlyMines: 'Every covered cell is a mine.',
    allOpen: 'No cell is covered.',
    total: 'Total mines',
    noTotal: 'Flagged ones too.',
    usualTotal: (mines: number) => `Usually ${mines} at this size.`,
    useTotal: 'Show odds',
    certain: (cell: string, isMine: boolean) => `${cell} is ${isMine ? 'a mine' : 'safe'}`,
    noneSafe: 'No cell is sure to be safe',
    giveTotal: 'Give the total of mines, which may settle one, or else shows the best guess.',
    notByNumbers: 'The numbers alone do not settle it.',
    impossible: 'This position is impossible',
    crowded: (cell: string, number: number, covered: number) =>
      `The ${number} at ${cell} touches ${covered === 0 ? 'no covered cell' : `only ${counted(covered, 'covered cell')}`}.`,
    named: (cells: readonly string[]) =>
      cells.length > 1
        ? `The numbers ${cells.slice(0, -1).join(', ')} and ${cells.at(-1)}`
        : `The number ${cells[0]}`,
    marked: (count: number) => `The ${count} marked numbers`,
    clash: (numbers: string, count: number) =>
      `${numbers} cannot ${count === 2 ? 'both' : 'all'} be true.`,
    clashWithTotal: (numbers: string, total: number) =>
      `${numbers} cannot be met with ${counted(total, 'mine')} in all. Check the total first.`,
    totalTooLarge: (total: number, covered: number) =>
      `It has ${counted(total, 'mine')} in all, and only ${counted(covered, 'covered cell')}.`,
    checkAround: 'Check what is marked, and the cells around.',
    wrongFlags: (count: number) =>
      count === 1 ? 'A flag is wrong.' : `${count} flags are wrong. Here is one.`,
    overflagged: (cell: string, number: number, flags: number) =>
      `The ${number} at ${cell} has ${flags} flags around it, so they cannot all be right.`,
    resize: 'Size and mines',
    keptCells: 'Cells that no longer fit come back if the board grows. Mines may be left empty.',
    apply: 'Apply',
    link: 'Link',
    linkTitle: 'Link to this position',
    aboutLink:
      'It opens on the next move and its reason. It holds the cells, their sides and doubts, and no picture.',
    copyLink: 'Copy link',
    linkTooLong: 'This position is too large for a link. Save it as a file.',
    save: 'Save as .mine',
    play: 'Play this layout',
  },
  {
    stuck: '在别的扫雷里卡住了？',
    invitation: '粘贴或拖入一张截图，看看下一步怎么走、为什么。图片不会上传。',
    example: '试试示例',
    type: '输入局面',
    typeHere:
      '一行对应棋盘的一行：0 到 8 是数字，句点是未翻开，F 是旗。如果只是棋盘的一部分，再加一行，如“开放：上、左”。',
    draw: '自己摆',
    last: '上次的局面',
    another: '换一个',
    edit: '编辑',
    finish: '完成',
    blank: '先选数字，再点击或拖过格子。',
    choose: '选择截图',
    paste: '粘贴',
    pasteHere: '把截图、链接或手打的格子粘贴到框里。',
    pasted: '截图、链接或格子',
    openPasted: '打开',
    tools: '点击的作用',
    ask: '查看推理',
    covered: '未翻开',
    flag: '旗',
    undo: '撤销',
    redo: '重做',
    clear: '清空',
    done: { undo: '已撤销', redo: '已重做', clear: '已清空' },
    asking: '点一个未翻开的格子，查看它的推理。',
    uncertain: (cell) => `${cell} 无法确定`,
    risk: (risk) => `是雷的概率为 ${risk}。`,
    guess: (cell) => `猜 ${cell}`,
    emptyBoard: '空棋盘',
    finished: '这一局已经完成',
    openSide: (side) => `${sideNames.zh.of([side])}开放`,
    turnSide: (isOpen) => (isOpen ? '棋盘到这里为止，就点一下' : '这边还有格子，就点一下'),
    turned: (side, isOpen) => `棋盘的${sideNames.zh.of([side])}${isOpen ? '还有格子' : '已经到头'}`,
    part: '棋盘的一部分：只给出确定的格子',
    aboutPart: '算概率需要整个棋盘。渐隐的边若已到头，请点一下。',
    showMore: '答案可能在渐隐的边之外。请把棋盘多截一些。',
    closing: (sides) =>
      `如果棋盘的${sideNames.zh.of(sides)}已经到头，就有安全的格子：请点一下那${sides.length > 1 ? '几' : ''}条边。`,
    opening: (sides) =>
      `如果棋盘的${sideNames.zh.of(sides)}还有格子，请点一下那${sides.length > 1 ? '几' : ''}条边。`,
    unseenCell: (side, line) => `第 ${line} ${BEYOND_IN_CHINESE[side]}看不见的格子`,
    unseenCorner: (isTop, isLeft) =>
      `${isLeft ? '左' : '右'}${isTop ? '上' : '下'}角外看不见的格子`,
    withUnseen: (shaded, count) => `${shaded && `${shaded}和`}边外 ${count} 个看不见的格子`,
    countsUnseen: '这一步算上了渐隐的边之外看不见的格子。',
    onlyMines: '没翻开的格子全是雷。',
    allOpen: '没有未翻开的格子。',
    total: '总雷数',
    noTotal: '含已插旗的。',
    usualTotal: (mines) => `这个尺寸通常是 ${mines} 颗。`,
    useTotal: '显示概率',
    certain: (cell, isMine) => `${cell} ${isMine ? '是雷' : '是安全的'}`,
    noneSafe: '没有确定安全的格子',
    giveTotal: '填上总雷数，也许能确定一格，至少能知道猜哪里最好。',
    notByNumbers: '只凭数字还不够。',
    impossible: '这个局面不可能出现',
    crowded: (cell, number, covered) =>
      `${cell} 处是 ${number}，周围却${covered === 0 ? '没有' : `只有 ${covered} 个`}未翻开的格子。`,
    named: (cells) => `${cells.join('、')} 处的数字`,
    marked: (count) => `标出的 ${count} 个数字`,
    clash: (numbers) => `${numbers}不可能同时成立。`,
    clashWithTotal: (numbers, total) => `${numbers}与总雷数 ${total} 矛盾，请先核对总雷数。`,
    totalTooLarge: (total, covered) => `总雷数是 ${total}，未翻开的格子却只有 ${covered} 个。`,
    checkAround: '请检查标出的数字和周围的格子。',
    wrongFlags: (count) =>
      count === 1 ? '有一面旗插错了。' : `有 ${count} 面旗插错了，先看这一面。`,
    overflagged: (cell, number, flags) =>
      `${cell} 处是 ${number}，周围却插了 ${flags} 面旗，其中一定有插错的。`,
    resize: '尺寸与雷数',
    keptCells: '缩小后放不下的格子，再放大时会恢复。雷数可以不填。',
    apply: '确定',
    link: '链接',
    linkTitle: '这个局面的链接',
    aboutLink: '打开就能看到下一步和理由。链接里有格子、开放的边和拿不准之处，不含图片。',
    copyLink: '复制链接',
    linkTooLong: '局面太大，放不进链接，请存为文件。',
    save: '存为 .mine',
    play: '玩这个棋盘',
  },
);
