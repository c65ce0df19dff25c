// The short link of a race, in letters and digits alone, since chat apps read `_` and `-` as markup
// or as punctuation.
// After its mark come the body's length in two base-36 digits, the body and four check digits. The
// body is the numbers of `makeRaceLink`, in order, then the mines as in a board link. A run's pace
// says when each 20th of the board was reached (each 50th from 256 cells), as steps in 200ths of
// its time.
import { cellCount, GRID_NAMES } from '#lib/core/grid.ts';
import { mineTextLength, parseMineText } from '#lib/core/layout.ts';
import { problemOf, refuse } from '#lib/core/problem.ts';
import { PROOF_GRADES, type Rules } from '#lib/core/rules.ts';
import { onGrid } from '#lib/core/spec.ts';
import type { Match } from '#lib/record/match.ts';
import { CAVEATS } from '#lib/record/origins.ts';
import {
  marksOn,
  MOST_RACE_CELLS,
  PACE_PARTS,
  partOfTime,
  timeOfPart,
  type Run,
} from '#lib/record/race.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { CHECK_DIGITS, checkOf } from './checks.ts';
import { RACE_MARK } from './play-link.ts';

/** `own` is a race against oneself. A `rematch` has no board or run yet. */
const KINDS = ['challenge', 'own', 'rematch'] as const;
const FIRST_CLICKS = ['any', 'safe', 'opening'] as const;
const LENGTH_DIGITS = 2;
export const MOST_NICKNAME_LETTERS = 12;

export interface Race extends Pick<
  GameRecord,
  'width' | 'height' | 'grid' | 'mines' | 'rules' | 'layout' | 'start' | 'grade'
> {
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly run?: Run;
  /** In a link that is sent back: the run that `run` raced. */
  readonly answered?: Run;
  /** The sender's copy. */
  readonly match?: Match;
}

/** Short, on one line, and without the invisible signs that could turn the words around it. */
export const nicknameOf = (text: string): string =>
  [...text.replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim()]
    .slice(0, MOST_NICKNAME_LETTERS)
    .join('')
    .trim();

/** Capitals count in base 26, and one base-36 digit ends the number. */
function numberText(value: number): string {
  let text = (value % 36).toString(36);
  for (let rest = Math.floor(value / 36); rest > 0; rest = Math.floor(rest / 26))
    text = String.fromCharCode(65 + (rest % 26)) + text;
  return text;
}

const bitsOf = (flags: readonly unknown[]): number =>
  flags.reduce<number>((bits, flag, at) => bits + (flag ? 2 ** at : 0), 0);

function runNumbers(run: Run): number[] {
  const { won, time, bv3, solvedBv3, clicks, caveats = [], isCheat, usedFlagChords, pace } = run;
  const flags = [won, isCheat, usedFlagChords, ...CAVEATS.map((one) => caveats.includes(one))];
  const parts = pace.map((at) => partOfTime(at, time));
  const steps = parts.map((part, mark) => part - (parts[mark - 1] ?? 0));
  return [bitsOf(flags), time, bv3, solvedBv3, clicks, steps.length, ...steps];
}

export function makeRaceLink(race: Race): string {
  const { rules, start, grade, match, run, answered } = race;
  const { win, clock, noGuess, questionMarks, flagChords } = rules;
  const letters = [...nicknameOf(race.name)].map((letter) => letter.codePointAt(0) ?? 0);
  const numbers = [
    KINDS.indexOf(race.kind) + KINDS.length * GRID_NAMES.indexOf(race.grid ?? 'square'),
    ...[race.width, race.height, race.mines],
    bitsOf([win === 'flags', clock === 'atOnce', noGuess, questionMarks, flagChords]),
    FIRST_CLICKS.indexOf(rules.firstClick),
    start === null ? 0 : start + 1,
    grade ? PROOF_GRADES.indexOf(grade) + 1 : 0,
    ...[letters.length, ...letters],
    bitsOf([match, answered]),
    ...(match ? [match.match, match.side, ...match.wins] : []),
    ...[run, answered].flatMap((one) => (one ? runNumbers(one) : [])),
  ];
  const body = numbers.map(numberText).join('') + (race.layout ?? '');
  return RACE_MARK + body.length.toString(36).padStart(LENGTH_DIGITS, '0') + body + checkOf(body);
}

/** Where the race's link in this text ends, by the length that it states. */
export function raceLinkEnd(text: string): number | undefined {
  const at = text.indexOf(RACE_MARK);
  const body = at + RACE_MARK.length + LENGTH_DIGITS;
  const length = text.slice(body - LENGTH_DIGITS, body);
  if (at < 0 || !/^[\da-z]{2}$/.test(length)) return undefined;
  return body + parseInt(length, 36) + CHECK_DIGITS;
}

function check(holds: boolean, field: string): asserts holds {
  if (!holds) refuse({ code: 'badRecord', field });
}

class Reader {
  rest: string;

  constructor(text: string) {
    this.rest = text;
  }

  number(field: string, most = Number.MAX_SAFE_INTEGER): number {
    const [text = ''] = /^[A-Z]*[\da-z]/.exec(this.rest) ?? [];
    const high = [...text.slice(0, -1)].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 65, 0);
    const value = high * 36 + parseInt(text.slice(-1), 36);
    check(value <= most, field);
    this.rest = this.rest.slice(text.length);
    return value;
  }

  numbers(field: string, count: number, most?: number): number[] {
    return Array.from({ length: count }, () => this.number(field, most));
  }

  flags(field: string, count: number): boolean[] {
    const bits = this.number(field, 2 ** count - 1);
    return Array.from({ length: count }, (_, at) => (bits & (2 ** at)) !== 0);
  }
}

function readRules(reader: Reader): Rules {
  const [byFlags, atOnce, noGuess, questionMarks, flagChords] = reader.flags('rules', 5);
  return {
    win: byFlags ? 'flags' : 'clear',
    firstClick: FIRST_CLICKS[reader.number('rules', FIRST_CLICKS.length - 1)],
    clock: atOnce ? 'atOnce' : 'firstReveal',
    noGuess,
    questionMarks,
    ...(flagChords && { flagChords }),
  };
}

function readMatch(reader: Reader): Match {
  const [match, side] = [reader.number('match'), reader.number('match', 1)];
  return { match, side, wins: reader.numbers('score', 4, 9999) };
}

function readRun(reader: Reader, marks: number): Run {
  const [won, isCheat, usedFlagChords, ...held] = reader.flags('result', 3 + CAVEATS.length);
  const caveats = CAVEATS.filter((_, at) => held[at]);
  const [time, bv3, solvedBv3, clicks] = reader.numbers('result', 4);
  let part = 0;
  const steps = reader.numbers('pace', reader.number('pace', marks));
  const pace = steps.map((step) => timeOfPart((part += step), time));
  check(part <= PACE_PARTS && won === (pace.length === marks), 'pace');
  return {
    ...{ won, time, bv3, solvedBv3, clicks, pace },
    ...(caveats.length > 0 && { caveats }),
    ...(isCheat && { isCheat }),
    ...(usedFlagChords && { usedFlagChords }),
  };
}

/** Without the line breaks of a mail, and the punctuation or words after the link's stated end. */
function bodyOf(given: string): string {
  const link = given.replace(/%20|%0[AD]|%3E/gi, '');
  const start = RACE_MARK.length + LENGTH_DIGITS;
  const end = raceLinkEnd(link) ?? refuse({ code: link.length < start ? 'cutOff' : 'altered' });
  if (link.length < end) refuse({ code: 'cutOff' });
  const body = link.slice(start, end - CHECK_DIGITS);
  if (checkOf(body) !== link.slice(end - CHECK_DIGITS, end)) refuse({ code: 'altered' });
  return body;
}

export function parseRaceLink(link: string): Race {
  const reader = new Reader(bodyOf(link));
  const first = reader.number('kind', KINDS.length * GRID_NAMES.length - 1);
  const [kind, grid] = [KINDS[first % KINDS.length], GRID_NAMES[Math.floor(first / KINDS.length)]];
  const [width, height, mines] = reader.numbers('size', 3);
  const size = { ...onGrid({ width, height }, grid), mines };
  check(cellCount(size) <= MOST_RACE_CELLS && mines <= cellCount(size), 'size');
  const rules = readRules(reader);
  const start = reader.number('start', cellCount(size)) - 1;
  const grade = PROOF_GRADES[reader.number('grade', PROOF_GRADES.length) - 1];
  const letters = reader.numbers('name', reader.number('name', MOST_NICKNAME_LETTERS), 0x10ffff);
  const [hasMatch, isAnswer] = reader.flags('kind', 2);
  const race = {
    ...{ kind, ...size, rules, start: start < 0 ? null : start },
    name: nicknameOf(String.fromCodePoint(...letters)),
    ...(grade && { grade }),
    ...(hasMatch && { match: readMatch(reader) }),
  };
  if (kind === 'rematch') {
    check(reader.rest === '' && rules.noGuess && start < 0, 'kind');
    return { ...race, layout: null };
  }
  const run = readRun(reader, marksOn(size));
  const answered = isAnswer && readRun(reader, marksOn(size));
  const layout = reader.rest;
  check(layout.length === mineTextLength(size), 'layout');
  check(parseMineText(size, layout).length === mines, 'mines');
  return { ...race, layout, run, ...(answered && { answered }) };
}

/** The race that a game belongs to, by the link that began it. */
export function raceOf({ link }: Pick<GameRecord, 'link'>): Race | undefined {
  try {
    return link?.startsWith(RACE_MARK) ? parseRaceLink(link) : undefined;
  } catch (error) {
    return void problemOf(error);
  }
}
