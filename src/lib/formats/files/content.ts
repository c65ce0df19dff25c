// What a file or a pasted text can hold, and what its name says of that.
import type { Layout } from '#lib/core/layout.ts';
import type { Warning } from '#lib/core/problem.ts';
import type { RuleSet } from '#lib/core/rules.ts';
import type { Part } from '#lib/core/sides.ts';
import type { GivenBoard } from '../board-link.ts';
import type { ReplayFile } from './replay-file.ts';

/** What the reading of a picture left unsure. */
export interface Doubts {
  readonly doubtful: readonly number[];
  readonly isFrameDoubtful: boolean;
}

export interface PositionFile extends Part {
  /** Null where the total is not given. It counts for nothing while a side is open. */
  readonly mines: number | null;
  /** Where the place of every mine is given. */
  readonly layout?: Layout;
  readonly doubts?: Doubts;
}

export interface BoardContent {
  readonly kind: 'board';
  readonly board: GivenBoard;
  /** A safe first click. */
  readonly start?: number;
  readonly ruleSet?: RuleSet;
  readonly warning?: Warning;
}

export interface PositionContent {
  readonly kind: 'position';
  readonly position: PositionFile;
  /** Read from a screenshot, and so worth showing as it was read. */
  readonly isPictured?: boolean;
  readonly warning?: Warning;
}

/** A link of the game's own that does not spell out a board. */
export interface LinkContent {
  readonly kind: 'link';
  /** A play link's query, or the fragment of a replay or challenge with its `#`. */
  readonly link: string;
  readonly warning?: Warning;
}

export type Content =
  | { readonly kind: 'replay'; readonly replay: ReplayFile }
  | BoardContent
  | PositionContent
  | LinkContent;

export const extensionOf = (name: string): string =>
  /\.(\w+)$/.exec(name.trimEnd())?.[1].toLowerCase() ?? '';
