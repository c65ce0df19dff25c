// What one game shows of the advice.
import type { Reading } from '#lib/coach/knowledge.ts';
import type { Cause } from '#lib/coach/time-split.ts';
import { compareOne, focusOf, type Advice, type Comparison, type Focus } from './gaps.ts';
import { costsIn } from './norms.ts';
import type { ReviewedGame } from './reviewed.ts';

export interface GameGap {
  readonly focus: Focus;
  readonly comparison: Comparison;
  /** Where the figures are of one pattern, and not of the whole cause. */
  readonly met?: { readonly reading: Reading; readonly count: number };
  /** Milliseconds in this game, and what the others would have needed. */
  readonly own: number;
  readonly other: number;
}

/** What the others would have spent on as much of this board as was cleared. */
export const theirTime = ({ theirs }: Comparison, cause: Cause, solvedBv3: number): number =>
  theirs.costs[cause] * solvedBv3;

function gapIn(one: ReviewedGame, comparison: Comparison): GameGap {
  const { weakness, pattern } = comparison;
  const focus = focusOf(comparison);
  const times = pattern?.reading === focus && one.insight.readings[pattern.reading];
  if (pattern && times) {
    const [count, own] = times;
    const met = { reading: pattern.reading, count };
    return { focus, comparison, met, own, other: count * pattern.other };
  }
  const other = theirTime(comparison, weakness.cause, one.game.solvedBv3);
  return { focus, comparison, own: costsIn(one)[weakness.cause], other };
}

/** This game's figure for the advice. A game by touch says nothing of advice for the mouse. */
export function advisedGap(one: ReviewedGame, advice: Advice | undefined): GameGap | undefined {
  if (advice?.kind !== 'speed') return undefined;
  const hasPath = advice.comparison.gaps.some(({ cause }) => cause === 'pointer');
  return hasPath === one.insight.hasPath ? gapIn(one, advice.comparison) : undefined;
}

/** The same, or else this game's own largest gap to faster players. */
export function reviewedGap(one: ReviewedGame, advice: Advice | undefined): GameGap | undefined {
  // A game that was thrown away has a plainer lesson.
  if (one.insight.loss === 'mistake' || one.insight.loss === 'needless') return undefined;
  const comparison = compareOne(one);
  return advisedGap(one, advice) ?? (comparison && gapIn(one, comparison));
}
