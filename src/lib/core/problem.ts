// Every reason to refuse input, with the facts that its message names.

/** What the form that asks for a side calls it. */
export type SideName = 'width' | 'height' | 'columns' | 'rows';

export interface SetupProblems {
  notWhole: { field: SideName | 'mines'; text: string; least: number; most: number };
  badSize: { text: string; most: number };
  sideOutOfRange: { field: SideName; value: number; most: number };
  tooManyMines: { width: number; height: number; mines: number; most: number; opening: boolean };
  badChoice: { name: string; text: string; choices: readonly string[] };
  seedTooLong: { most: number };
  fairNeedsFreshBoard: object;
  tooLargeForFair: { most: number };
  badBoardSize: { text: string };
  badMineDigit: { text: string };
  minesPastBoard: { width: number; height: number };
  minesWithoutBoard: object;
  tooSmallToWrap: object;
  minesWithoutSize: object;
  badFirstCell: { text: string; width: number; height: number };
  noBoardInLink: { text: string };
  tooLargeToSearch: { width: number; height: number; most: number };
  tooLargeToSprint: { most: number };
  minesUnknown: object;
}

export interface DataProblems {
  empty: object;
  cutOff: object;
  altered: object;
  wrongKind: { kind: 'backup' | 'game' | 'challenge' };
  tooLarge: { megabytes: number };
  linkTooLong: { most: number };
  newerVersion: object;
  badRecord: { field: string };
  setAside: object;
  missingGame: object;
  gameInUse: object;
  notPuzzle: object;
}

export interface FileProblems {
  unreadable: { cause: string };
  unwritable: { cause: string };
  exists: object;
  fileTooLarge: { megabytes: number };
  anyFileTooLarge: { megabytes: number; archiveMegabytes: number };
  tooManyEvents: { most: number };
  unknownFormat: object;
  unknownVersion: { name: string };
  unknownLevel: { name: string };
  unknownEvent: { name: string };
  otherRules: { name: string };
  badField: { name: string; text: string };
  badLine: { number: number; text: string };
  timeGoesBack: { number: number; ms: number };
  badUtf8: object;
  mineTwice: object;
  wrongMineCount: { stated: number; found: number };
  noReveal: object;
  badMineHeader: { text: string };
  tooFewRows: { found: number; height: number };
  impossible: object;
  /** `sides` are all that would have to be open. */
  impossibleAtEdge: { sides: readonly string[] };
  impossibleTotal: { mines: number };
  cannotWrite: {
    format: string;
    because:
      | 'size'
      | 'grid'
      | 'tuanzi'
      | 'undo'
      | 'questionMarks'
      | 'length'
      | 'clicks'
      | 'noMoves'
      | 'noLayout'
      | 'noTotal'
      | 'openSides';
  };
}

/** Of what people type or paste. `number` is that of a line. */
export interface TextProblems {
  badCell: { number: number; text: string };
  badRowLength: { number: number; found: number; width: number };
  tooManyRows: { found: number; height: number };
  unevenGaps: { number: number };
  wrongNumber: { number: number };
  twoBlanks: { first: string; second: string };
  framed: { sign: string };
  nothingCovered: object;
  partOfBoard: object;
  otherGrid: object;
  badSides: { text: string };
  foreignLink: object;
  playLink: object;
  tathamSeed: object;
}

export interface ArchiveProblems {
  badArchive: object;
  badJson: object;
  nestedArchive: object;
  tooManyEntries: { most: number };
  archiveTooLarge: { megabytes: number };
  severalGames: { count: number };
  isBackup: object;
  notPlayed: object;
  slowToReview: { cells: number };
}

export interface PictureProblems {
  tooManyPixels: { width: number; height: number; most: number };
  pictureTooLong: { width: number; height: number; most: number };
  badPicture: object;
  otherPicture: object;
  noBoardInPicture: object;
  finishedInPicture: object;
}

/** Input that was opened, but may have been misread. */
export interface Warnings {
  linkCutOff: { found: number; wanted: number };
  linkJoined: object;
  severalLinks: object;
  oddStart: object;
  letterO: object;
  tooManyFlags: { flags: number; mines: number };
  /** `places` are the rows and columns of the first few. */
  doubtfulCells: { count: number; places: readonly (readonly [number, number])[] };
  doubtfulFrame: { width: number; height: number };
}

export type Problems = SetupProblems &
  DataProblems &
  FileProblems &
  TextProblems &
  ArchiveProblems &
  PictureProblems;

export type Wording<Group> = { [Code in keyof Group]: (facts: Group[Code]) => string };

type Coded<Group> = { [Code in keyof Group]: { code: Code } & Group[Code] }[keyof Group];

export type Problem = Coded<Problems>;
export type Warning = Coded<Warnings>;

/** Thrown for bad input, as opposed to a fault of ours. `text/problems.ts` words it. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

export function refuse(problem: Problem): never {
  throw new Refusal(problem);
}

/** The problem behind a caught refusal. Any other error is a fault, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}
