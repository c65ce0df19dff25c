// The boards that the listening and its quick counterpart share, and what is said about them.
import { makeRaceLink } from '#lib/formats/race-link.ts';
import { raceAgainst } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { drawn, linkTo, playGame } from './games.ts';

/** The corner opens 14 cells. Then row 3, column 3 is a mine, and the cell below it is safe. */
export const GAME = linkTo(drawn('.....', '.....', '..*..', '*...*'));

export const NEW_GAME = 'New game: 4 rows, 5 columns, 3 mines.';
export const BOARD = 'Minefield. Arrow keys move. Question mark lists the keys';

/** One for each press. */
export const HINTS = [
  'There is a safe move.',
  'Look at the numbers at A (row 2, column 2), B (row 3, column 1) and C (row 3, column 2).',
  'Step 1 of 2. A (row 4, column 3) is safe, in 2 steps. The 1 at B (row 2, column 2) touches only 1 unopened cell, so C (row 3, column 3) is a mine.',
  'Step 2 of 2. The 1 at D (row 3, column 1) needs 1 mine, which can only be among the shaded cells (row 4, column 1; row 4, column 2). The 2 at E (row 3, column 2) touches those cells too and needs just 1 more mine, so A (row 4, column 3) is safe. Counting only the missing mines, this is the 1-1 pattern.',
];

export const LOSS = 'You lost: your move set off a mine, at row 3, column 3.';
export const VERDICT = 'A provable mine: the board showed that A (row 3, column 3) was a mine.';
export const PROOF =
  'Step 2 of 2. The 1 at B (row 2, column 2) touches only 1 unopened cell, so A (row 3, column 3) is a mine.';
export const FLAG_TASK =
  'Flag a cell that must be a mine: hold it, right-click it, or press F on it.';
export const OPEN_TASK = 'Open a cell that is provably safe: click it, or press Space on it.';

const race = raceAgainst(
  recordOf(
    playGame(
      drawn('.*.*.'),
      [2, 0, 4].map((cell) => ['reveal', cell]),
    ),
  ),
);
const pace = race.run.pace.map((_, mark) => (mark + 1) * 10_000);
/** It starts in the middle of one row, and the two ends clear it. */
export const RACE = makeRaceLink({
  ...race,
  name: 'Mei',
  run: { ...race.run, time: 200_000, pace },
});
export const CHALLENGE = /From Mei\. Challenge: beat 200\.00 s[^.]*\./;
export const RACE_WON =
  /You won in [\d.]+ seconds\. (?:\| )?Race result: You were [\d.]+ s faster\./;

export const POSITION = '01..\n02..\n01..';
export const ANSWER = /Step 1 of 2\. A \(row 2, column 3\) is safe\. The 1 at B [^|]* pattern\./;
