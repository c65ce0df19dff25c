import type { Size } from '#lib/core/grid.ts';
import type { Side } from '#lib/core/sides.ts';
import type { Draft } from '#lib/formats/draft.ts';

/** To write `shown` on the cells that look like the one just corrected or confirmed. */
export interface Offer {
  readonly cells: readonly number[];
  readonly shown: number;
}

export interface EditorContext {
  readonly draft: Draft;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  /** What a press on the board writes. Without one it asks why. */
  readonly tool?: number;
  /** The draft with the stroke under way, which joins the history only when it ends. */
  readonly stroke?: { readonly draft: Draft; readonly cells: readonly number[] };
  /** The numbers that contradict each other, as the solver last told. */
  readonly suspects: readonly number[];
  /** A cell that the player chose to check out of turn. */
  readonly picked?: number;
  readonly offer?: Offer;
}

export type EditorEvent =
  | { type: 'restore' | 'open'; draft: Draft }
  | { type: 'write'; cell: number; shown: number }
  | { type: 'choose'; tool: number | undefined }
  | { type: 'resize'; size: Size; mines: number | null }
  | { type: 'total'; mines: number | null }
  | { type: 'paint' | 'contradict'; cells: readonly number[] }
  | { type: 'turn'; side: Side }
  | { type: 'pick'; cell: number }
  | { type: 'lift' | 'drop' | 'undo' | 'redo' | 'clear' }
  | { type: 'resume' | 'leave' | 'edit' | 'finish' }
  | { type: 'advise' | 'check' | 'accept' | 'decline' | 'keepFrame' };

const MOST_UNDOS = 200;
/** The history of a huge board is shorter, so that it stays within this many bytes. */
const MOST_KEPT_CELLS = 30_000_000;

/** Makes `draft` the present one, as a step that can be undone. */
export function advanced(context: EditorContext, draft: Draft): EditorContext {
  const settled = { ...context, stroke: undefined, picked: undefined, offer: undefined };
  if (draft === context.draft) return settled;
  const most = Math.min(MOST_UNDOS, Math.floor(MOST_KEPT_CELLS / draft.position.cells.length));
  const suspects = draft.position === context.draft.position ? context.suspects : [];
  const past = [...context.past, context.draft].slice(-most);
  return { ...settled, draft, past, future: [], suspects };
}

/** Pictures are large, so the history keeps only the one before the new one. */
export function opened(context: EditorContext, draft: Draft): EditorContext {
  const kept = context.draft.screenshot?.picture;
  const past = context.past.map((old) =>
    !draft.screenshot || old.screenshot?.picture === kept ? old : { ...old, screenshot: undefined },
  );
  return advanced({ ...context, past }, draft);
}

export function stepped(context: EditorContext, by: -1 | 1): EditorContext {
  const line = [...context.past, context.draft, ...context.future];
  const at = context.past.length + by;
  const [past, future] = [line.slice(0, at), line.slice(at + 1)];
  return { ...advanced(context, line[at]), past, future };
}

/** What a reading leaves to be checked: first the numbers that contradict the rest. */
export function cellsToCheck({ draft, suspects }: EditorContext): number[] {
  const { screenshot, doubtful } = draft;
  const unchecked = screenshot ? suspects.filter((cell) => !screenshot.checked.includes(cell)) : [];
  return [...new Set([...unchecked, ...doubtful])];
}
