// How a game was played, as each format says it. A format has room for one mode, so the files
// written here also list all of theirs, in a field that other programs pass over.
import { refuse } from '#lib/core/problem.ts';
import type { FairMode } from '#lib/core/rules.ts';
import type { Aid } from '#lib/record/origins.ts';

export const PROGRAM = 'Tuanzi Minesweeper';

export type Mode = Aid | FairMode | 'noGuess';

/** EVF's and RMV's numbers, and RAWVF's names. The first mode that applies is the one written. */
const SIGNS: Record<Mode, { codes: readonly number[]; name: string }> = {
  cheat: { codes: [2], name: 'Cheat' },
  hinted: { codes: [2], name: 'Cheat' },
  known: { codes: [1], name: 'UPK' },
  saved: { codes: [10, 9], name: 'Cheat' },
  noGuess: { codes: [5, 6], name: 'NG' },
  strict: { codes: [7], name: 'Strict' },
  forgiven: { codes: [8], name: 'Lucky' },
};

export const MODES = Object.keys(SIGNS) as Mode[];

/** From this mode on, EVF and RMV games are played under other rules. */
const FIRST_OTHER_CODE = 11;

const firstMode = (fits: (mode: Mode) => boolean): Mode[] => MODES.filter(fits).slice(0, 1);

export function modesOfCode(code: number): Mode[] {
  if (code >= FIRST_OTHER_CODE) refuse({ code: 'otherRules', name: `mode ${code}` });
  return firstMode((mode) => SIGNS[mode].codes.includes(code));
}

export const modesOfName = (name: string): Mode[] =>
  firstMode((mode) => SIGNS[mode].name.toLowerCase() === name.toLowerCase());

/** The list counts only while the format's own field agrees with it. */
export function withListed(
  stated: readonly Mode[],
  list: string,
  field: 'codes' | 'name',
): readonly Mode[] {
  const listed = MODES.filter((mode) => list.split(' ').includes(mode));
  const sign = ([first]: readonly Mode[]): string => String(first && SIGNS[first][field]);
  return sign(listed) === sign(stated) ? listed : stated;
}

export const modeCode = ([first]: readonly Mode[]): number => (first ? SIGNS[first].codes[0] : 0);
export const modeName = ([first]: readonly Mode[]): string =>
  first ? SIGNS[first].name : 'Classic';
