import type { Language } from '#lib/formats/settings.ts';
import { dictionary } from '../dictionary.ts';

/** By the error code of the system, or the error name of the browser. */
const CAUSES = dictionary(
  {
    ENOENT: 'there is no such file or folder',
    EISDIR: 'it is a folder',
    ENOTDIR: 'a part of its path is not a folder',
    EACCES: 'permission is denied',
    EPERM: 'permission is denied',
    ENOSPC: 'the disk is full',
    EDQUOT: 'the disk quota is used up',
    EFBIG: 'it is larger than the system allows',
    EROFS: 'the disk is read-only',
    ENAMETOOLONG: 'its name is too long',
    ELOOP: 'its links lead in a circle',
    EBUSY: 'another program is using it',
    EINVAL: 'it is not an ordinary file',
    NotFoundError: 'it is a folder, or has been moved',
    NotReadableError: 'it has changed, or permission is denied',
    other: 'the system reported an error',
  },
  {
    ENOENT: '文件或文件夹不存在',
    EISDIR: '这是一个文件夹',
    ENOTDIR: '路径中有一段不是文件夹',
    EACCES: '没有权限',
    EPERM: '没有权限',
    ENOSPC: '磁盘已满',
    EDQUOT: '磁盘配额已用完',
    EFBIG: '超出了系统允许的大小',
    EROFS: '磁盘是只读的',
    ENAMETOOLONG: '名字太长',
    ELOOP: '符号链接形成了循环',
    EBUSY: '其他程序正在使用它',
    EINVAL: '这不是普通文件',
    NotFoundError: '这是文件夹，或文件已被移走',
    NotReadableError: '文件已改变，或没有权限',
    other: '系统报告了错误',
  },
);

/** The cause in words, and its code for those who search for it. */
export function causeOf(code: string, language: Language): string {
  const causes: Record<string, string | undefined> = CAUSES[language];
  const words = causes[code] ?? causes.other;
  return language === 'zh' ? `：${words}（${code}）` : `: ${words} (${code})`;
}
