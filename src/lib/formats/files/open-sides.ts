// The line of a typed position that names its open sides, such as `Open: top, left`.
import { refuse } from '#lib/core/problem.ts';
import { SIDES, type Side } from '#lib/core/sides.ts';
import { plainLine } from './grid.ts';

const LONGEST_LINE = 100;
const LABEL = /^[^\p{L}\d]*(?:OPEN(?![A-Z])|开放)([\s_-]*(?:SIDES?|EDGES?|的?边))?\s*([:=])?(.*)$/u;
const WORD = /全部|[上右下左无]|[^\s,;、/&+|.。和边上右下左]+/g;
const NAMES = new Map<string, readonly Side[]>([
  ...SIDES.flatMap((side, at) =>
    [side.toUpperCase(), '上右下左'[at]].map((name): [string, Side[]] => [name, [side]]),
  ),
  ['ALL', SIDES],
  ['全部', SIDES],
  ['NONE', []],
  ['无', []],
]);

const wordsOf = (text: string): string[] =>
  (plainLine(text).match(WORD) ?? []).filter((word) => word !== 'AND');

export function parseSides(text: string): Side[] {
  const words = wordsOf(text);
  if (words.length === 0) refuse({ code: 'badSides', text });
  return words.flatMap((word) => NAMES.get(word) ?? refuse({ code: 'badSides', text }));
}

/** What follows the label. A line with a slip counts too: as prose, it would leave walls. */
export function sidesListIn(line: string): string | undefined {
  const [, noun, colon, list] = LABEL.exec(plainLine(line.slice(0, LONGEST_LINE))) ?? [];
  if (list === undefined) return undefined;
  const words = wordsOf(list);
  const named = words.filter((word) => NAMES.has(word)).length;
  const isList = noun || colon || (named > 0 && named * 2 >= words.length);
  return isList ? list.trim().toLowerCase() : undefined;
}
