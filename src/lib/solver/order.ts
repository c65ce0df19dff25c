// A sweep's cost is the number of ways in which its half-finished clues can stand, so the order
// of the groups decides whether a position takes a millisecond or a minute.
import type { Constraint, Group, Region } from './regions.ts';

/** Below this many estimated states, looking for a better order costs more than it saves. */
const CHEAP = 20_000;
const MOST_STARTS = 40;
/** Bounds the groups placed over all attempts. */
const MOST_PLACINGS = 20_000;

const LOG = Float64Array.from({ length: 10 }, (_, value) => Math.log(value));

/** The logarithm of how many values the clue's need can have with `passed` of its cells decided. */
const doubt = ({ need, size }: Constraint, passed: number): number =>
  LOG[Math.min(need, passed, size - need, size - passed) + 1];

function addedDoubt({ clues, spots }: Group): number {
  let added = 0;
  for (const clue of clues)
    added += doubt(clue, clue.passed + spots.length) - doubt(clue, clue.passed);
  return added;
}

/** Of the groups that half-finished clues are waiting for, the one that adds least doubt. */
function narrowestNext(waiting: readonly Constraint[], patience: number): Group | undefined {
  let best: Group | undefined;
  let least = Infinity;
  for (let i = 0; i < waiting.length; i++) {
    const { groups, size, passed } = waiting[i];
    // Nearly finished and older clues go first, or the sweep would leave a long open flank.
    const delay = (size - passed) * 0.01 + i * patience;
    for (const group of groups) {
      if (group.isPlaced) continue;
      const cost = addedDoubt(group) + delay;
      if (cost < least) [best, least] = [group, cost];
    }
  }
  return best;
}

function orderFrom(
  region: Region,
  first: Group,
  patience: number,
): { groups: Group[]; states: number } {
  for (const clue of region.clues) clue.passed = 0;
  for (const group of region.groups) group.isPlaced = false;
  const groups: Group[] = [];
  const waiting: Constraint[] = [];
  let level = 0;
  let states = 0;
  for (let group: Group | undefined = first; group; group = narrowestNext(waiting, patience)) {
    group.isPlaced = true;
    groups.push(group);
    level += addedDoubt(group);
    states += Math.exp(level);
    for (const clue of group.clues) {
      if (clue.passed === 0) waiting.push(clue);
      clue.passed += group.spots.length;
    }
    let kept = 0;
    for (const clue of waiting) if (clue.passed < clue.size) waiting[kept++] = clue;
    while (waiting.length > kept) waiting.pop();
  }
  return { groups, states };
}

export function narrowOrder(region: Region): readonly Group[] {
  const { groups } = region;
  if (groups.length <= 3) return groups;
  // The group found last lies at a far end of the region.
  let best = orderFrom(region, groups[groups.length - 1], 0.001);
  const starts = Math.min(MOST_STARTS, Math.floor(MOST_PLACINGS / groups.length / 2));
  for (let i = 0; i < starts * 2 && best.states > CHEAP; i++) {
    const first = groups[Math.floor(((i >> 1) * groups.length) / starts)];
    const order = orderFrom(region, first, i % 2 ? 0.001 : 0.25);
    if (order.states < best.states) best = order;
  }
  return best.groups;
}
