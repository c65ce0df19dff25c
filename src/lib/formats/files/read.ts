// Finds out what a file is: by its extension first, and by its content when that fails.
import { problemOf, refuse, type Problem } from '#lib/core/problem.ts';
import { looksLikeAvf, parseAvf } from './avf.ts';
import { extensionOf, type Content } from './content.ts';
import { looksLikeDealt, parseDealt } from './dealt.ts';
import { looksLikeEvf, parseEvf } from './evf.ts';
import { checkFileSize } from './limits.ts';
import { linesOf, type TextLine } from './lines.ts';
import { looksLikeMbf, parseMbf } from './mbf.ts';
import { hasAnyLink, hasGameLink, parseMessage } from './message.ts';
import { looksLikeArray, looksLikeBoardFile, parseArray, parseBoardFile } from './metasweeper.ts';
import { looksLikeMvf, parseMvf } from './mvf.ts';
import { looksLikeRawvf, parseRawvf } from './rawvf.ts';
import type { ReplayFile } from './replay-file.ts';
import { looksLikeRmv, parseRmv } from './rmv.ts';
import { looksLikeTathamSave, parseTathamSave } from './tatham.ts';
import { guessedText } from './text-file.ts';
import { hasSizeLine, looksLikePosition, parsePosition } from './typed-position.ts';

const SNIFFED_LINES = 100;

interface Format<Input> {
  /** The first is the format's name. */
  readonly extensions: readonly string[];
  readonly looksRight: (input: Input) => boolean;
  readonly parse: (input: Input) => Content;
  /** Files of other kinds often look like it, so a failure says nothing of them. */
  readonly isFaint?: boolean;
}

const replay = (file: ReplayFile): Content => ({ kind: 'replay', replay: file });

const BINARY_FORMATS: readonly Format<Uint8Array>[] = [
  { extensions: ['rmv'], looksRight: looksLikeRmv, parse: (bytes) => replay(parseRmv(bytes)) },
  { extensions: ['avf'], looksRight: looksLikeAvf, parse: (bytes) => replay(parseAvf(bytes)) },
  {
    extensions: ['mbf', 'abf'],
    looksRight: looksLikeMbf,
    parse: (bytes) => ({ kind: 'board', board: parseMbf(bytes) }),
    isFaint: true,
  },
  {
    extensions: ['evf'],
    looksRight: looksLikeEvf,
    parse: (bytes) => replay(parseEvf(bytes)),
    isFaint: true,
  },
  {
    extensions: ['mvf'],
    looksRight: looksLikeMvf,
    parse: (bytes) => replay(parseMvf(bytes)),
    isFaint: true,
  },
];

interface Text {
  readonly text: string;
  readonly lines: readonly TextLine[];
  readonly start: readonly TextLine[];
}

const position = (looksRight: Format<Text>['looksRight']): Format<Text> => ({
  extensions: ['mine'],
  looksRight,
  parse: ({ lines }) => parsePosition(lines),
});

const link = (looksRight: (text: string) => boolean): Format<Text> => ({
  extensions: ['url'],
  looksRight: ({ text }) => looksRight(text),
  parse: ({ text }) => parseMessage(text),
});

/** Surest first. Only one is tried: a damaged replay must not pass for the grid or link inside it. */
const TEXT_FORMATS: readonly Format<Text>[] = [
  {
    extensions: ['rawvf'],
    looksRight: ({ start }) => looksLikeRawvf(start),
    parse: ({ lines }) => replay(parseRawvf(lines)),
  },
  {
    extensions: ['board'],
    looksRight: ({ start }) => looksLikeBoardFile(start),
    parse: ({ lines }) => parseBoardFile(lines),
  },
  {
    extensions: [],
    looksRight: ({ start }) => looksLikeTathamSave(start),
    parse: ({ lines }) => parseTathamSave(lines),
  },
  {
    extensions: [],
    looksRight: ({ text }) => looksLikeDealt(text),
    parse: ({ text }) => parseDealt(text),
  },
  position(({ start }) => hasSizeLine(start)),
  link(hasGameLink),
  {
    extensions: [],
    looksRight: ({ text }) => looksLikeArray(text),
    parse: ({ text }) => parseArray(text),
  },
  position(({ start }) => looksLikePosition(start)),
  link(hasAnyLink),
];

type Parsed = Content & { readonly format: string };

const parseAs = <Input>({ parse, extensions }: Format<Input>, input: Input): Parsed => ({
  ...parse(input),
  format: extensions[0],
});

/** Undefined where it is no text, or none of ours. */
function parseText(extension: string, bytes: Uint8Array): Parsed | undefined {
  const text = guessedText(bytes);
  const lines = linesOf(text);
  if (lines.length === 0) refuse({ code: 'empty' });
  const input = { text, lines, start: lines.slice(0, SNIFFED_LINES) };
  const format =
    (text.includes('\0') ? TEXT_FORMATS.slice(0, 1) : TEXT_FORMATS).find(({ looksRight }) =>
      looksRight(input),
    ) ?? TEXT_FORMATS.find(({ extensions }) => extensions.includes(extension));
  return format && parseAs(format, input);
}

export function parseFile(name: string, bytes: Uint8Array): Parsed {
  checkFileSize(bytes.length);
  if (bytes.length === 0) refuse({ code: 'empty' });
  const extension = extensionOf(name);
  const named = BINARY_FORMATS.filter(({ extensions }) => extensions.includes(extension));
  const likely = BINARY_FORMATS.filter(({ looksRight }) => looksRight(bytes));
  const problems = new Map<Format<Uint8Array>, Problem>();
  for (const format of new Set([...named, ...likely])) {
    try {
      return parseAs(format, bytes);
    } catch (error) {
      problems.set(format, problemOf(error));
    }
  }
  // The format that the file surely resembles knows best what is wrong with it.
  const sure = likely.find(({ isFaint }) => !isFaint);
  return (
    (sure ? undefined : parseText(extension, bytes)) ??
    refuse(problems.get(sure ?? named[0]) ?? { code: 'unknownFormat' })
  );
}
