import { expect, test } from 'vitest';
import { scriptedGame } from '../../../../tests/support/scripted-player.ts';
import { sweep } from '../../../../tests/support/sweep.ts';
import { applyMove } from '#lib/core/board.ts';
import { COVERED, MINE } from '#lib/core/cell.ts';
import { problemOf } from '#lib/core/problem.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { replay } from '#lib/record/replay.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { parseTrainLink } from '../link.ts';
import { cutsOf, sprintOf } from './cut.ts';
import { SPRINT_FOCUSES, sprintLink } from './link.ts';
import { sprintsFor } from './set.ts';
import { gameOf, leftIn } from './sprint.ts';

const { expert, beginner } = PRESETS;

/** Opens only what is certain, and only in the light. Returns how much is left. */
function leftByLogic(sprint) {
  const { board, rules } = replay(gameOf(sprint, {}));
  expect(leftIn(sprint, board)).toBe(sprint.needed);
  const allowed = sprint.zone.length > 0 ? sprint.zone : [...board.cells.keys()];
  while (leftIn(sprint, board) > 0) {
    const { chances } = oddsOf(board);
    const safe = allowed.filter((cell) => board.cells[cell] === COVERED && chances[cell] === 0);
    if (safe.length === 0) break;
    for (const cell of safe) applyMove(board, { type: 'reveal', cell }, rules);
  }
  return leftIn(sprint, board);
}

const guessers = ['a', 'b', 'c'].map((seed) => scriptedGame(seed, 'needless').record);

test.each(sweep(['looking', 'pointer', 'empty', '1-2'], SPRINT_FOCUSES))(
  'every sprint for %s is cleared by logic alone, and has its focus',
  (focus) => {
    for (const [spec, records] of [
      [expert, guessers],
      [expert, []],
      [beginner, []],
    ])
      for (let seed = 0; seed < sweep(1, 4); seed++) {
        const sprints = sprintsFor({ spec, focus, records, seed: `${seed}` });
        if (!['count', 'set', '1-2-2-1'].includes(focus)) expect(sprints).toHaveLength(5);
        for (const sprint of sprints) {
          expect(sprint).toMatchObject(spec);
          expect(leftByLogic(sprint)).toBe(0);
          if (focus in sprint.readings)
            expect(sprint.readings[focus]).toBeGreaterThanOrEqual(
              focus === '1-2' && spec === expert ? 2 : 1,
            );
          expect(sprint.budget?.of).toBe({ pointer: 'path', empty: 'clicks' }[focus]);
          expect(sprint.zone.length === 0).toBe(focus === 'looking');
          if (records.length === 0) expect(sprint.first).toBeUndefined();
        }
      }
  },
);

test.each(['1-2', 'looking', 'pointer', 'empty'])(
  'the time to beat for %s is what the same cells took in the game',
  (focus) => {
    const { record } = scriptedGame('planted', focus, { deft: focus === 'empty' });
    const cuts = cutsOf(record, focus);
    expect(cuts.length).toBeGreaterThan(0);
    for (const cut of cuts) {
      const sprint = sprintOf(cut, focus);
      const boardAt = (length) => replay({ ...record, log: record.log.slice(0, length) }).board;
      const end = [...record.log.keys()].find((at) => leftIn(sprint, boardAt(at + 1)) === 0);
      expect(replay(gameOf(sprint, {})).board.cells).toEqual(boardAt(cut.from).cells);
      // A last move may open only the rim of an opening, which is no 3BV.
      if (focus === 'looking') expect(end).toBeLessThan(cut.to);
      else expect(end).toBe(cut.to - 1);
      expect(sprint.first).toBe(record.log[cut.to - 1].time - record.log[cut.from - 1].time);
      expect(sprint.first).toBeGreaterThanOrEqual(10_000);
      expect(sprint.first).toBeLessThanOrEqual(20_000);
      if (focus === 'empty') expect(sprint.budget.most).toBeLessThan(cut.clicks.length);
    }
  },
);

test('an own sprint is never as it was played, and its light does not give the mines away', () => {
  const sprints = sprintsFor({ spec: expert, focus: 'pointer', records: guessers, seed: 'turn' });
  const own = sprints.filter(({ first }) => first !== undefined);
  expect(own.length).toBeGreaterThan(0);
  for (const sprint of own) {
    const game = gameOf(sprint, {});
    const { layout } = replay(game).board;
    expect(guessers.map((record) => record.layout)).not.toContain(game.layout);
    expect(sprint.zone.some((cell) => layout[cell] === MINE)).toBe(true);
  }
});

test('a board with nothing to play gives no sprints', () => {
  for (const mines of [0, 8])
    expect(
      sprintsFor({ spec: { width: 3, height: 3, mines }, focus: '1-2', records: [], seed: '' }),
    ).toEqual([]);
});

test('a link comes back as it was made, and a bad one is refused with its cause', () => {
  const open = (path) => parseTrainLink(path.slice(path.indexOf('?')));
  for (const focus of SPRINT_FOCUSES)
    expect(open(sprintLink(focus, expert))).toEqual({ mode: 'sprint', focus, spec: expert });
  expect(open('?mode=sprint')).toEqual({ mode: 'sprint' });
  expect(open('?mode=sprint&focus=guessing')).toEqual(open(sprintLink('guessing')));
  const refusals = ['focus=x', 'size=big', 'size=9x9&mines=80', 'mines=9', 'size=200x200'].map(
    (query) => {
      try {
        return open(`?mode=sprint&${query}`);
      } catch (error) {
        return problemOf(error).code;
      }
    },
  );
  expect(refusals.join(' ')).toBe(
    'badChoice badSize tooManyMines minesWithoutSize tooLargeToSprint',
  );
});

test('one set differs from the next', () => {
  const timesOf = (seed) =>
    sprintsFor({ spec: expert, focus: 'pointer', records: others, seed }).map(({ first }) => first);
  const others = ['d', 'e', 'f', 'g'].map((seed) => scriptedGame(seed, 'looking').record);
  expect(new Set(['1', '2', '3'].map((seed) => timesOf(seed).join())).size).toBeGreaterThan(1);
});
