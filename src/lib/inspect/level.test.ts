import { expect, test } from 'vitest';
import { drawMachine } from '../../../scripts/draw-charts.ts';
import { findMachines } from '../../../scripts/machines.ts';
import { allStates, chartOf } from './chart.ts';
import { levelsOf } from './level.ts';

const machines = await findMachines();
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each(machines.map((found) => [found.machine.id, found]))(
  '%s is drawn with every state and transition, and nothing overlaps',
  async (_, found) => {
    const { levels } = await drawMachine(found);
    for (const level of levelsOf(chartOf(found.machine))) {
      const { boxes, arrows } = levels[level.path];
      expect(boxes.map(({ path }) => path)).toEqual(
        expect.arrayContaining(level.children.map(({ path }) => path)),
      );
      const inside = level.children
        .flatMap(allStates)
        .flatMap(({ transitions }) => transitions.map(({ id }) => id));
      expect(arrows.flatMap(({ labels }) => labels.flatMap(({ ids }) => ids)).sort()).toEqual(
        inside.sort(),
      );
      const things = [...boxes, ...arrows.map(({ label }) => label)];
      expect(things.filter((a) => things.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }
  },
);

test('the game fits a phone, and each of its ends is traced to its line', async () => {
  const [game] = machines;
  const { levels, lines } = await drawMachine(game);
  expect(levels[''].width).toBeLessThanOrEqual(360);
  const lineOf = (id) => game.source.split('\n')[lines[id] - 1];
  expect(lineOf('playing#0')).toContain("guard: 'hasWon', target: 'won'");
  expect(lineOf('playing#1')).toContain("guard: 'hasLost', target: 'lost'");
});
