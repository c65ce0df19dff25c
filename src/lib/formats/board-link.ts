import type { Size } from '#lib/core/grid.ts';
import {
  layoutOf,
  makeMineText,
  mineTextLength,
  parseMineText,
  type Layout,
} from '#lib/core/layout.ts';
import { refuse, type Warning } from '#lib/core/problem.ts';
import { checkSize, onGrid, plainText, PRESETS, sameSize, type Spec } from '#lib/core/spec.ts';

export interface GivenBoard extends Spec {
  readonly layout: Layout;
}

/** `b=1`, `b=2` and `b=3`. */
const NUMBERED_SIZES: readonly Size[] = [PRESETS.beginner, PRESETS.intermediate, PRESETS.expert];

function parseBoardSize(text: string): Size {
  const digits = plainText(text);
  // The grid is part of the size, so that a reader which knows only squares refuses the link.
  const [grid] = /^(hex|wrap)(?=\d)/.exec(digits) ?? [];
  if (grid) return onGrid(parseBoardSize(digits.slice(grid.length)), grid);
  if (/^[123]$/.test(digits)) return NUMBERED_SIZES[Number(digits) - 1];
  if (!/^\d{2,8}$/.test(digits)) refuse({ code: 'badBoardSize', text });
  const split = digits.length >> 1;
  return checkSize({ width: Number(digits.slice(0, split)), height: Number(digits.slice(split)) });
}

function makeBoardSize(size: Size): string {
  const numbered = NUMBERED_SIZES.findIndex((known) => sameSize(known, size));
  if (numbered >= 0) return String(numbered + 1);
  const digits = String(Math.max(size.width, size.height)).length;
  return (
    (size.grid ?? '') +
    [size.width, size.height].map((side) => String(side).padStart(digits, '0')).join('')
  );
}

/** Reads `b=SIZE&m=MINES`, the board link that other Minesweeper tools use too. */
export function parseBoardLink(params: URLSearchParams): GivenBoard {
  const given = parseBoardSize(params.get('b') ?? refuse({ code: 'minesWithoutBoard' }));
  const size = onGrid(given, params.get('grid') ?? given.grid);
  const mineCells = parseMineText(size, plainText(params.get('m') ?? ''));
  return { ...size, mines: mineCells.length, layout: layoutOf(size, mineCells) };
}

/** Missing digits mean no mines, which a link that was cut short cannot be told from. */
export function boardLinkWarning(params: URLSearchParams): Warning | undefined {
  const size = params.get('b');
  if (size === null) return undefined;
  const [found, wanted] = [(params.get('m') ?? '').length, mineTextLength(parseBoardSize(size))];
  return found < wanted ? { code: 'linkCutOff', found, wanted } : undefined;
}

/** Where the `m` in this text ends, once it has all its digits. */
export function boardLinkEnd(text: string): number | undefined {
  const [size, mines] = [
    /(?:^|[?&#])b=([123]|(?:hex|wrap)?\d{2,8})&/.exec(text),
    /[?&#]m=/.exec(text),
  ];
  if (!size || !mines) return undefined;
  return mines.index + mines[0].length + mineTextLength(parseBoardSize(size[1]));
}

export const makeBoardLink = (size: Size, layout: Layout): string =>
  `b=${makeBoardSize(size)}&m=${makeMineText(layout)}`;

/** Servers refuse an address of 8,000 characters, and count it twice where it is the referrer too. */
const LONGEST_QUERY = 4000;

/** What follows the page's address: a query, or if that is long a fragment, which no server sees. */
export function makeBoardAddress(size: Size, layout: Layout): string {
  const link = makeBoardLink(size, layout);
  return (link.length > LONGEST_QUERY ? '#' : '?') + link;
}
