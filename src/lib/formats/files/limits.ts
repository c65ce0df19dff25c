// The limits on outside files. The writers keep to them too, so what is written can be opened.
import { refuse } from '#lib/core/problem.ts';
import { MEGABYTE } from '../envelope.ts';

/** A real replay has well under one megabyte, and a 1000x1000 position one or two. */
export const MOST_FILE_BYTES = 8 * MEGABYTE;
/** Presses and releases: far above any real game, and few enough to replay within a second. */
export const MOST_CLICK_EVENTS = 40_000;

const MOST_ARCHIVE_BYTES = 100 * MEGABYTE;
export const MOST_UNPACKED_BYTES = 256 * MEGABYTE;
export const MOST_ENTRIES = 10_000;

/** What Finder and Explorer leave behind in folders and archives. */
export const isClutter = (path: string): boolean =>
  /(?:^|[/\\])(?:__MACOSX(?:[/\\]|$)|\._|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$)/i.test(path);

/** The order of a folder's files, in which `2` comes before `10`. */
export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, 'en', { numeric: true });

export function checkFileSize(size: number): void {
  if (size > MOST_FILE_BYTES)
    refuse({ code: 'fileTooLarge', megabytes: MOST_FILE_BYTES / MEGABYTE });
}

/** For a file of any kind. Call it before reading the file. */
export function checkLargestSize(size: number): void {
  if (size > MOST_ARCHIVE_BYTES)
    refuse({
      code: 'anyFileTooLarge',
      megabytes: MOST_FILE_BYTES / MEGABYTE,
      archiveMegabytes: MOST_ARCHIVE_BYTES / MEGABYTE,
    });
}
