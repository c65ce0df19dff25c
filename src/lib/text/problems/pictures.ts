import type { PictureProblems, Wording } from '#lib/core/problem.ts';
import { dictionary } from '../dictionary.ts';

export const pictureProblems = dictionary<Wording<PictureProblems>>(
  {
    tooManyPixels: ({ width, height, most }) =>
      `The picture is too large: it is ${width}×${height}, and the limit is ${most / 1e6} million pixels. Crop it to the board.`,
    pictureTooLong: ({ width, height, most }) =>
      `The picture is too long: it is ${width}×${height}, and the limit is ${most} pixels a side. Crop it to the board.`,
    badPicture: () => 'The picture is damaged, and could not be decoded.',
    otherPicture: () => 'This kind of picture cannot be read here. Save it as PNG or JPEG.',
    noBoardInPicture: () => 'No Minesweeper game in progress was found in the picture.',
    finishedInPicture: () =>
      'The game in this picture is finished, so there is no move to find. Use a picture from before its last move.',
  },
  {
    tooManyPixels: ({ width, height, most }) =>
      `图片太大：尺寸是 ${width}×${height}，最多只能有 ${most / 1e4} 万像素。请裁剪到只剩棋盘。`,
    pictureTooLong: ({ width, height, most }) =>
      `图片太长：尺寸是 ${width}×${height}，每边最多 ${most} 像素。请裁剪到只剩棋盘。`,
    badPicture: () => '图片已损坏，无法解码。',
    otherPicture: () => '这里读不了这种格式的图片，请另存为 PNG 或 JPEG。',
    noBoardInPicture: () => '图片里没有找到正在进行的扫雷对局。',
    finishedInPicture: () => '图片里的这一局已经结束，没有下一步可走了。请换一张结束前的截图。',
  },
);
