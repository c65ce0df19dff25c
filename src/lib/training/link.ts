import { PUZZLE_THEMES, type PuzzleTheme } from './puzzles/themes.ts';
import { parseChoice } from '#lib/core/spec.ts';
import { withoutTrail } from '#lib/formats/play-link.ts';
import { parsePuzzleCode, type PuzzlePosition } from './puzzles/link.ts';

const TRAIN_MODES = ['rated', 'practise', 'rush'] as const;

/** What the address of `train/` asks for. */
export interface TrainLink {
  readonly mode: (typeof TRAIN_MODES)[number];
  readonly theme?: PuzzleTheme;
  /** The id of a game whose mistakes come first. */
  readonly game?: string;
  /** A puzzle that comes first, and is not rated. */
  readonly puzzle?: PuzzlePosition;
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
  return mode === null ? undefined : { mode: parseChoice('mode', withoutTrail(mode), TRAIN_MODES) };
}
