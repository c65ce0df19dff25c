import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '#lib/core/spec.ts';
import { wonGame } from '../../../tests/support/races.ts';
import { merged, newMatch, otherSideOf, matchScore, withRound } from './match.ts';
import { ghostProgress, isClean, leadOver, runOf, raceOutcome, turnOf } from './race.ts';

const won = (...pace) => ({ won: true, time: pace.at(-1), pace });
const ghost = won(0, 2000, 5000, 8000);

test('under Tuanzi rules a run is timed from its first move, not from the deal', () => {
  const record = wonGame(PRESETS.tuanzi, 'a', 'tuanzi');
  const run = runOf(record, { won: true });
  expect([record.time, run.time, run.pace.at(-1)]).toEqual([3500, 2500, 2500]);
});

test('the lead is the time between the two reaching the same share', () => {
  expect(leadOver(ghost, 4, 0.75, 3200)).toBe(1800);
  expect(leadOver(ghost, 4, 0.5, 3200)).toBe(0);
  expect(leadOver(ghost, 4, 0.3, 3200)).toBe(-1200);
  expect(ghostProgress(ghost, 4, 3200)).toBe(0.5);
});

test('a cleared board beats a mine, and then the time as it is shown decides', () => {
  const out = { won: false, time: 100 };
  expect([won(7990), won(8009), won(8010), out].map((mine) => raceOutcome(mine, ghost))).toEqual([
    'won',
    'drawn',
    'lost',
    'lost',
  ]);
  expect(raceOutcome(out, out)).toBe('drawn');
  expect(raceOutcome(won(9000), { ...ghost, caveats: ['practice'] })).toBe('won');
});

test('hints and known boards are not clean, and quick flags are', () => {
  const runs = [
    {},
    { caveats: ['hints'], usedFlagChords: true },
    { caveats: ['hints'] },
    { caveats: ['known'] },
  ];
  expect(runs.map(isClean)).toEqual([true, true, false, false]);
});

test('a race is decided where the lead last changed, or at a mine', () => {
  expect(turnOf(won(0, 3000, 4000, 7000), ghost, 4)).toEqual({ time: 4000, progress: 0.75 });
  expect(turnOf(ghost, { won: false, time: 900, pace: [0] }, 4)).toEqual({
    time: 900,
    progress: 0.25,
  });
});

test('a mine met after the winner has finished decides nothing', () => {
  const late = { won: false, time: 20_000, pace: [0, 6000] };
  expect(turnOf(ghost, late, 4)).toEqual({ time: 2000, progress: 0.5 });
});

test('both sides reach the true score, however links cross, lag or repeat', () => {
  const steps = fc.array(
    fc.tuple(fc.nat(1), fc.constantFrom('won', 'lost', 'drawn', 'open'), fc.nat()),
  );
  fc.assert(
    fc.property(steps, (played) => {
      const first = newMatch();
      const copies = [[first], [otherSideOf(first)]];
      const truth = [0, 0];
      const latest = (side) => merged(copies[side], copies[side][0]);
      for (const [side, step, pick] of played) {
        const sent = copies[1 - side];
        if (step === 'open') copies[side].push(otherSideOf(sent[pick % sent.length]));
        else copies[side].push(withRound(latest(side), step));
        if (step === 'won' || step === 'lost') truth[step === 'won' ? side : 1 - side]++;
      }
      const scores = [0, 1].map((side) =>
        matchScore(merged(copies[side], otherSideOf(latest(1 - side)))),
      );
      expect(scores).toEqual([truth, truth.toReversed()]);
    }),
  );
});
