import { MINE } from '#lib/core/cell.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { playGame } from './games.ts';

/** A won game on a seeded board, with a move every quarter of a second. */
export function wonGame(spec, seed, ruleSet = 'classic') {
  const layout = layMines(spec, seededRandom(seed), [0]);
  const cells = [...layout.keys()];
  const moves =
    ruleSet === 'classic'
      ? cells.filter((cell) => layout[cell] !== MINE).map((cell) => ['reveal', cell])
      : [['reveal', 0], ...cells.filter((at) => layout[at] === MINE).map((at) => ['flag', at])];
  const game = playGame({ ...spec, layout, rules: makeRules(ruleSet) }, moves);
  return { ...recordOf(game), origin: { kind: 'random' } };
}
