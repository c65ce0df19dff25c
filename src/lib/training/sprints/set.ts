// Five sprints: from the player's own games as far as they go, and then dealt.
import { cellsShowing, FLAG } from '#lib/core/cell.ts';
import { clamp } from '#lib/core/grid.ts';
import { seededRandom, type Random } from '#lib/core/random.ts';
import { mostMines, specOf, type Spec } from '#lib/core/spec.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { withPlainFlags } from '../puzzles/plain-moves.ts';
import { boardOf } from '../puzzles/reshape.ts';
import { SET_SIZE } from '../set-run.ts';
import { cutsOf, richestFirst, sprintOf, turned, type WeighedCut } from './cut.ts';
import type { SprintFocus } from './link.ts';
import type { Sprint } from './sprint.ts';
import { standInGame } from './stand-in.ts';

export interface SetRequest {
  readonly spec: Spec;
  readonly focus: SprintFocus;
  readonly seed: string;
  /** The player's unaided games on this board. */
  readonly records: readonly GameRecord[];
  /** Milliseconds for each 3BV, and whether they flag: a dealt sprint is made to suit both. */
  readonly pace?: number;
  readonly usesFlags?: boolean;
}

/** The search ends at this many rich stretches. */
const CHOICES = { own: 16, dealt: 8 };
const PACE = { least: 250, usual: 900, most: 1200 };
/** Dealing is counted in moves, so that a seed always gives the same set. */
const DEALING = { most: 8000, perBoard: 10 };
/** The stand-in wastes nothing, and a budget allows this much more. */
const SLACK = 1.3;

const countRich = (cuts: readonly WeighedCut[]): number =>
  cuts.filter(({ isRich }) => isRich).length;

const richest = (cuts: WeighedCut[], focus: SprintFocus): Sprint[] =>
  cuts
    .sort(richestFirst)
    .slice(0, SET_SIZE)
    .flatMap((cut) => sprintOf(cut, focus) ?? []);

function ownSprints({ records, focus }: SetRequest, random: Random): Sprint[] {
  const [unread, cuts] = [[...records], [] as WeighedCut[]];
  while (unread.length > 0 && countRich(cuts) < CHOICES.own)
    cuts.push(...cutsOf(unread.splice(random(unread.length), 1)[0], focus));
  // Where a focus is rare, every game has been read, and the very richest would come in every set.
  const count = Math.max(SET_SIZE, Math.min(SET_SIZE * 2, countRich(cuts)));
  const best = cuts.sort(richestFirst).slice(0, count);
  while (best.length > SET_SIZE) best.splice(random(best.length), 1);
  return richest(best, focus).map((sprint) => turned(sprint, random));
}

function dealtSprints(request: SetRequest, count: number, random: Random): Sprint[] {
  const { spec, focus, pace = PACE.usual, usesFlags = true } = request;
  if (count === 0 || spec.mines > mostMines(spec, true)) return [];
  const cuts: WeighedCut[] = [];
  for (let work = 0; work < DEALING.most && countRich(cuts) < (count * CHOICES.dealt) / SET_SIZE;) {
    const record = standInGame(spec, clamp(pace, PACE.least, PACE.most), random);
    cuts.push(...cutsOf(record, focus, true));
    work += record.log.length + DEALING.perBoard;
  }
  return richest(cuts, focus)
    .slice(0, count)
    .map(({ budget, ...sprint }) => {
      const board = boardOf(specOf(spec), sprint.mineCells, sprint.open, []);
      const flags = usesFlags ? cellsShowing(withPlainFlags(board).cells, FLAG) : [];
      return {
        ...sprint,
        flags,
        zone: sprint.zone.filter((cell) => !flags.includes(cell)),
        budget: budget && { ...budget, most: Math.ceil(budget.most * SLACK) },
        first: undefined,
      };
    });
}

/** Fewer than five where the board seldom has the focus, and none where it never does. */
export function sprintsFor(request: SetRequest): Sprint[] {
  const random = seededRandom(request.seed);
  const own = ownSprints(request, random);
  return [...own, ...dealtSprints(request, SET_SIZE - own.length, random)];
}
