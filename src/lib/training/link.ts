import { PUZZLE_THEMES, type PuzzleTheme } from './puzzles/themes.ts';
import { isQuickToReview, MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
import { refuse } from '#lib/core/problem.ts';
import { parseChoice, parseSize, parseSpec, type Spec } from '#lib/core/spec.ts';
import { withoutTrail } from '#lib/formats/play-link.ts';
import { parsePuzzleCode, type PuzzlePosition } from './puzzles/link.ts';
import { SPRINT_FOCUSES, type SprintFocus } from './sprints/link.ts';

const TRAIN_MODES = ['rated', 'practise', 'rush', 'sprint'] as const;

/** What the address of `train/` asks for. */
export interface TrainLink {
  readonly mode: (typeof TRAIN_MODES)[number];
  readonly theme?: PuzzleTheme;
  /** The id of a game whose mistakes come first. */
  readonly game?: string;
  /** A puzzle that comes first, and is not rated. */
  readonly puzzle?: PuzzlePosition;
  /** What sprints train, and on which board. */
  readonly focus?: SprintFocus;
  readonly spec?: Spec;
}

function parseSprintLink(params: URLSearchParams): TrainLink {
  const [named, size, mines] = ['focus', 'size', 'mines'].map((name) => {
    const text = params.get(name);
    return text === null ? undefined : withoutTrail(text);
  });
  const focus =
    named === undefined ? undefined : parseChoice('focus', named, [...SPRINT_FOCUSES, 'guessing']);
  if (focus === 'guessing') return { mode: 'rated', theme: 'guessing' };
  if (size === undefined && mines !== undefined) refuse({ code: 'minesWithoutSize' });
  const spec = size === undefined ? undefined : parseSpec(parseSize(size), mines, true);
  if (spec && !isQuickToReview(spec))
    refuse({ code: 'tooLargeToSprint', most: MOST_REVIEWED_CELLS });
  return { mode: 'sprint', focus, spec };
}

/** Undefined where it asks for nothing, which is Train's own page. */
export function parseTrainLink(search: string): TrainLink | undefined {
  const params = new URLSearchParams(search.replaceAll('&amp;', '&'));
  const [puzzle, game, theme, mode] = ['puzzle', 'game', 'theme', 'mode'].map((name) =>
    params.get(name),
  );
  if (puzzle !== null) return { mode: 'rated', puzzle: parsePuzzleCode(puzzle) };
  if (game !== null) return { mode: 'practise', game };
  if (theme !== null)
    return { mode: 'rated', theme: parseChoice('theme', withoutTrail(theme), PUZZLE_THEMES) };
  if (mode === null) return undefined;
  const chosen = parseChoice('mode', withoutTrail(mode), TRAIN_MODES);
  return chosen === 'sprint' ? parseSprintLink(params) : { mode: chosen };
}
