import type { DataProblems, Wording } from '#lib/core/problem.ts';
import { dictionary } from '../dictionary.ts';
import { excerpt } from './excerpt.ts';

const KINDS = dictionary(
  { backup: 'a backup', game: 'a replay', challenge: 'a challenge' },
  { backup: '备份', game: '录像', challenge: '挑战' },
);

export const dataProblems = dictionary<Wording<DataProblems>>(
  {
    empty: () => 'It is empty.',
    cutOff: () => 'It is cut off: its end is missing.',
    altered: () => 'It has been altered or damaged: its content does not match its checksum.',
    wrongKind: ({ kind }) =>
      `It is not ${KINDS.en[kind]} from Tuanzi Minesweeper, or its start is damaged.`,
    tooLarge: ({ megabytes }) =>
      `It is too large: the limit is ${megabytes} MB, packed or unpacked.`,
    linkTooLong: ({ most }) => `The link is too long: the limit is ${most} characters.`,
    newerVersion: () =>
      'This data comes from a newer version of the game, and was left as it is. Reload to update.',
    badRecord: ({ field }) => `A game in it is damaged: its “${excerpt(field)}” is not valid.`,
    setAside: () =>
      'A stored game could not be read. It has been set aside, and backups still carry it.',
    missingGame: () => 'This browser has no such game. It may have been deleted.',
    gameInUse: () => 'That game is open in another tab. Close that tab first.',
    notPuzzle: () => 'It is not a puzzle from Tuanzi Minesweeper.',
  },
  {
    empty: () => '内容是空的。',
    cutOff: () => '内容不完整，末尾被截断了。',
    altered: () => '内容被改动或已损坏，校验不通过。',
    wrongKind: ({ kind }) => `这不是团子扫雷的${KINDS.zh[kind]}，或者开头已损坏。`,
    tooLarge: ({ megabytes }) => `内容太大，解压前后都不能超过 ${megabytes} MB。`,
    linkTooLong: ({ most }) => `链接太长，最多 ${most} 个字符。`,
    newerVersion: () => '这些数据来自更新版本的游戏，已原样保留。请刷新页面以更新。',
    badRecord: ({ field }) => `其中有一局数据损坏：“${excerpt(field)}”无效。`,
    setAside: () => '有一局记录无法读取，已单独保留，备份时仍会带上它。',
    missingGame: () => '这个浏览器里没有这一局，可能已被删除。',
    gameInUse: () => '这一局正在另一个标签页里进行，请先关闭那个标签页。',
    notPuzzle: () => '这不是团子扫雷的题目。',
  },
);
