import { counted, dictionary } from './dictionary.ts';

export const pictureText = dictionary(
  {
    limits: (megabytes: number, pixels: number) =>
      `A screenshot may have up to ${megabytes} MB and ${pixels / 1e6} million pixels. It is read on this device, and is neither sent nor stored.`,
    reading: 'Reading the picture…',
    cancel: 'Cancel',
    compare: 'Picture',
    legend:
      'Each corner shows what was read: a number, F for a flag, a dot for covered, nothing for blank.',
    doubt: (count: number) => `Unsure: ${counted(count, 'cell')} may be misread.`,
    frameDoubt:
      'Unsure: the board may be cut off. Use a screenshot of all of it, not a tilted photo.',
    checkFirst: 'Check the doubtful cells first. There are too many to give a move or odds.',
    check: 'Check',
    isIt: (shown: string) => `Read as ${shown}. Right?`,
    orElse: (left: number) => `If not, pick below. ${left} to check.`,
    place: (row: number, column: number) => `Row ${row}, column ${column}`,
    right: 'Right',
    later: 'Later',
    alike: (count: number, shown: string) =>
      `${count === 1 ? 'One more cell looks' : `${count} more cells look`} like it. Change to ${shown} too?`,
    alikeRight: (count: number, shown: string) =>
      `${count === 1 ? 'One more cell looks' : `${count} more cells look`} like it. Also ${shown}?`,
    changeAll: 'Change all',
    confirmAll: 'Yes, all',
    onlyThis: 'No',
    isSize: (width: number, height: number) =>
      `Is the whole board ${width} wide and ${height} high?`,
    mend: 'Adjust the grid',
    notFound: 'No Minesweeper board was found in this picture.',
    howToFrame:
      'Drag the corners of the grid onto those of the board, and give its columns and rows. Arrow keys move a corner too.',
    corners: {
      'left top': 'Top left corner',
      'right top': 'Top right corner',
      'left bottom': 'Bottom left corner',
      'right bottom': 'Bottom right corner',
    },
    point: (x: number, y: number) => `${x} across, ${y} down`,
    closer: 'Zoom to the grid',
    whole: 'Whole picture',
    read: 'Read the board',
    tooFine: (least: number) =>
      `These cells would be under ${least} pixels wide. Check the columns and rows, or use a larger picture.`,
    spoken: {
      misread: ', may be misread',
      conflict: ', impossible',
      checking: ', being checked',
    },
  },
  {
    limits: (megabytes, pixels) =>
      `截图最大 ${megabytes} MB、${pixels / 1e4} 万像素。识别在本机完成，图片不会上传，也不会保存。`,
    reading: '正在识别图片…',
    cancel: '取消',
    compare: '对照原图',
    legend: '每格角上是识别结果：数字照写，F 是旗，圆点是未翻开，没有标记的是空白。',
    doubt: (count) => `有 ${count} 格可能认错，结论未必可靠。`,
    frameDoubt: '棋盘可能没截全，结论未必可靠。请用完整的截图，不要用拍歪的照片。',
    checkFirst: '请先核对拿不准的格子。这样的格子太多，暂时给不出下一步和概率。',
    check: '核对',
    isIt: (shown) => `识别为“${shown}”，对吗？`,
    orElse: (left) => `不对就在下面选。还剩 ${left} 格。`,
    place: (row, column) => `第 ${row} 行第 ${column} 列`,
    right: '没错',
    later: '稍后',
    alike: (count, shown) => `还有 ${count} 格和它长得一样，也改成“${shown}”吗？`,
    alikeRight: (count, shown) => `还有 ${count} 格和它长得一样，也都是“${shown}”吗？`,
    changeAll: '全部改',
    confirmAll: '都是',
    onlyThis: '不',
    isSize: (width, height) => `整个棋盘是 ${width} 列、${height} 行吗？`,
    mend: '调整网格',
    notFound: '这张图片里没有找到扫雷棋盘。',
    howToFrame: '把网格的四个角拖到棋盘的四个角上，再填好列数和行数。也可以用方向键移动。',
    corners: {
      'left top': '左上角',
      'right top': '右上角',
      'left bottom': '左下角',
      'right bottom': '右下角',
    },
    point: (x, y) => `横向 ${x}，纵向 ${y}`,
    closer: '放大到网格',
    whole: '整张图片',
    read: '识别棋盘',
    tooFine: (least) => `这样每格不到 ${least} 像素。请检查列数和行数，或换一张更大的图片。`,
    spoken: { misread: '，可能识别有误', conflict: '，有矛盾', checking: '，正在核对' },
  },
);
