// Finds out what a file is: by its extension first, and by its content when that fails.
import { problemOf, refuse, type Problem } from '#lib/core/problem.ts';
import { parseBoardLink, type GivenBoard } from '../board-link.ts';
import { MEGABYTE } from '../envelope.ts';
import { linkParams } from '../play-link.ts';
import { looksLikeAvf, parseAvf } from './avf.ts';
import { looksLikeEvf, parseEvf } from './evf.ts';
import { looksLikeMbf, parseMbf } from './mbf.ts';
import { hasMineHeader, parseMine, type PositionFile } from './mine.ts';
import { looksLikeMvf, parseMvf } from './mvf.ts';
import { looksLikeRawvf, parseRawvf } from './rawvf.ts';
import type { ReplayFile } from './replay-file.ts';
import { looksLikeRmv, parseRmv } from './rmv.ts';
import { linesOf } from './text-file.ts';

/** A real replay has well under one megabyte, and a 1000x1000 position one or two. */
const MOST_FILE_BYTES = 8 * MEGABYTE;
const SNIFFED_BYTES = 4096;

export type Content =
  | { readonly kind: 'replay'; readonly replay: ReplayFile }
  | { readonly kind: 'board'; readonly board: GivenBoard }
  | { readonly kind: 'position'; readonly position: PositionFile };

interface Format {
  /** The first is the format's name. */
  readonly extensions: readonly string[];
  readonly looksRight: (bytes: Uint8Array, start: readonly string[]) => boolean;
  readonly parse: (bytes: Uint8Array) => Content;
}

const replay = (
  name: string,
  looksRight: Format['looksRight'],
  parse: (bytes: Uint8Array) => ReplayFile,
): Format => ({
  extensions: [name],
  looksRight,
  parse: (bytes) => ({ kind: 'replay', replay: parse(bytes) }),
});

const isBoardLink = (text: string): boolean => /(^|[?&])b=/.test(text);

function parseLinkFile(bytes: Uint8Array): Content {
  const link =
    linesOf(bytes).find(({ text }) => isBoardLink(text)) ?? refuse({ code: 'unknownFormat' });
  return { kind: 'board', board: parseBoardLink(linkParams(link.text)) };
}

/** Those with the surest signs come first. */
const FORMATS: readonly Format[] = [
  replay('rmv', looksLikeRmv, parseRmv),
  replay('avf', looksLikeAvf, parseAvf),
  replay('rawvf', (_, start) => looksLikeRawvf(start), parseRawvf),
  {
    extensions: ['mine'],
    looksRight: (_, [first = '']) => hasMineHeader(first),
    parse: (bytes) => ({ kind: 'position', position: parseMine(bytes) }),
  },
  {
    extensions: ['url'],
    looksRight: (_, start) => start.slice(0, 3).some(isBoardLink),
    parse: parseLinkFile,
  },
  {
    extensions: ['mbf', 'abf'],
    looksRight: looksLikeMbf,
    parse: (bytes) => ({ kind: 'board', board: parseMbf(bytes) }),
  },
  replay('evf', looksLikeEvf, parseEvf),
  replay('mvf', looksLikeMvf, parseMvf),
];

export const extensionOf = (name: string): string =>
  /\.(\w+)\s*$/.exec(name)?.[1].toLowerCase() ?? '';

/** Call it before reading the file. */
export function checkFileSize(size: number): void {
  if (size > MOST_FILE_BYTES)
    refuse({ code: 'fileTooLarge', megabytes: MOST_FILE_BYTES / MEGABYTE });
}

export function parseFile(name: string, bytes: Uint8Array): Content & { readonly format: string } {
  checkFileSize(bytes.length);
  if (bytes.length === 0) refuse({ code: 'empty' });
  const start = linesOf(bytes.subarray(0, SNIFFED_BYTES)).map(({ text }) => text);
  const named = FORMATS.filter(({ extensions }) => extensions.includes(extensionOf(name)));
  const likely = FORMATS.filter((format) => format.looksRight(bytes, start));
  const problems = new Map<Format, Problem>();
  for (const format of new Set([...named, ...likely])) {
    try {
      return { ...format.parse(bytes), format: format.extensions[0] };
    } catch (error) {
      problems.set(format, problemOf(error));
    }
  }
  // The format that the file resembles knows best what is wrong with it.
  const [judge] = [...named.filter((format) => likely.includes(format)), ...likely, ...named];
  return refuse(problems.get(judge) ?? { code: 'unknownFormat' });
}
