// The boards that `tuanzi deal --json` prints: a flat object each, on one line or spread by jq.
import * as v from 'valibot';
import { MINE } from '#lib/core/cell.ts';
import { cellCount, NO_CELL } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { OTHER_GRID, whole } from '../checks.ts';
import type { BoardContent } from './content.ts';
import { checkedBoard } from './replay-file.ts';

const DEALT = v.object({
  width: whole(0),
  height: whole(0),
  grid: OTHER_GRID,
  mineIndices: v.array(whole(0)),
  start: v.nullish(whole(0)),
});

export const looksLikeDealt = (text: string): boolean => /"mineIndices"\s*:|^\{"width":/.test(text);

/** From each `{` to its `}`, or to the next `{` where a line is cut short. */
export const splitDealt = (text: string): string[] => text.match(/\{[^{}]*\}?/g) ?? [];

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse({ code: text.endsWith('}') ? 'badJson' : 'cutOff' });
  }
}

export function parseDealt(text: string): BoardContent {
  const parsed = v.safeParse(DEALT, jsonOf(splitDealt(text)[0] ?? ''), { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    refuse({ code: 'badField', name: v.getDotPath(issue) ?? '', text: String(issue.input ?? '') });
  }
  const { mineIndices, start, ...size } = parsed.output;
  const mineCells = mineIndices.map((cell) => (cell < cellCount(size) ? cell : NO_CELL));
  const board = checkedBoard(size, mineCells);
  if (start === null || start === undefined) return { kind: 'board', board };
  if ((board.layout[start] ?? MINE) === MINE)
    refuse({ code: 'badField', name: 'start', text: String(start) });
  return { kind: 'board', board, start };
}
