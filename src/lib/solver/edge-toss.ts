// Most layouts are spoilt by a mine at the edge that could swap with the cell inward of it, with
// no number changing. That shows without playing, and skipping such layouts adds no bias.
import { isSquares } from '#lib/core/grid.ts';
import type { Field } from './field.ts';

interface Edge {
  readonly outer: number;
  readonly inner: number;
  /** The cells that touch `inner` but not `outer`. If all are mines, nothing tells the two apart. */
  readonly beyond: readonly number[];
}

export function edgesOf(field: Field): Edge[] {
  if (!isSquares(field.spec)) return [];
  const { width, height } = field.spec;
  const edges: Edge[] = [];
  const addSide = (corner: number, inward: number, along: number, length: number): void => {
    for (let i = 0; i < length; i++) {
      const outer = field.spotOf(corner) + i * along;
      const middle = outer + inward * 2;
      const beyond = [middle];
      if (i > 0) beyond.push(middle - along);
      if (i < length - 1) beyond.push(middle + along);
      edges.push({ outer, inner: outer + inward, beyond });
    }
  };
  if (height > 2) {
    addSide(0, field.stride, 1, width);
    addSide(width * (height - 1), -field.stride, 1, width);
  }
  if (width > 2) {
    addSide(0, 1, field.stride, height);
    addSide(width - 1, -1, field.stride, height);
  }
  return edges;
}

export function hasEdgeToss(edges: readonly Edge[], mined: Uint8Array): boolean {
  for (const { outer, inner, beyond } of edges) {
    if (mined[outer] === mined[inner] || !mined[beyond[0]]) continue;
    if (beyond.every((spot) => mined[spot])) return true;
  }
  return false;
}
