import type { ArchiveProblems, Wording } from '#lib/core/problem.ts';
import { counted, dictionary } from '../dictionary.ts';

export const archiveProblems = dictionary<Wording<ArchiveProblems>>(
  {
    badArchive: () =>
      'It cannot be unpacked: the archive is damaged, has a password, or uses an unusual method.',
    badJson: () => 'Its JSON is damaged. Give the lines as “tuanzi deal --json” prints them.',
    nestedArchive: () => 'It is an archive inside another. Unpack the outer one first.',
    tooManyEntries: ({ most }) => `It holds too much: the limit is ${counted(most, 'file')}.`,
    archiveTooLarge: ({ megabytes }) => `It holds too much: the limit is ${megabytes} MB unpacked.`,
    severalGames: ({ count }) =>
      `It holds ${count} files, and only one can be converted at a time.`,
    isBackup: () => 'It is a backup. Import it in Settings.',
    slowToReview: ({ cells }) =>
      `Its board has more than ${cells} cells, and may take minutes to review. Add --force to go ahead.`,
    notPlayed: () =>
      'It holds no moves, so there is nothing to review. Give a replay or a replay’s link.',
  },
  {
    badArchive: () => '无法解压：压缩包已损坏、设有密码，或使用了不常见的压缩方式。',
    badJson: () => 'JSON 已损坏，请提供“tuanzi deal --json”原样输出的内容。',
    nestedArchive: () => '这是压缩包里的压缩包，请先解开外层。',
    tooManyEntries: ({ most }) => `内容太多：最多 ${most} 个文件。`,
    archiveTooLarge: ({ megabytes }) => `内容太多：解压后最多 ${megabytes} MB。`,
    severalGames: ({ count }) => `其中有 ${count} 个文件，一次只能转换一个。`,
    isBackup: () => '这是一份备份，请在“设置”里导入。',
    slowToReview: ({ cells }) => `棋盘超过 ${cells} 格，复盘可能要几分钟。加上 --force 即可继续。`,
    notPlayed: () => '里面没有操作记录，无从复盘。请提供录像或录像链接。',
  },
);
