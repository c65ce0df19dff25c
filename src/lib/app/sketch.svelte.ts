import { makeBoard } from '#lib/core/board.ts';
import { COVERED } from '#lib/core/cell.ts';
import { cellAt, columnOf, rowOf } from '#lib/core/grid.ts';
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import type { PositionFile } from '#lib/formats/files/content.ts';

/** The position under analysis, which outlives a visit to another page. */
class Sketch {
  position: PositionFile = $state.raw({
    ...PRESETS.beginner,
    cells: makeBoard(PRESETS.beginner).cells,
  });

  /** A layout that came with the file no longer holds once a cell is edited. */
  draw(cell: number, shown: number): void {
    const cells = this.position.cells.with(cell, shown);
    this.position = { ...this.position, cells, layout: undefined };
  }

  setTotal(mines: number): void {
    this.position = { ...this.position, mines };
  }

  /** Keeps the cells that still fit. */
  resize(spec: Spec): void {
    const old = this.position;
    const cells = makeBoard(spec).cells.map(
      (_, cell) => old.cells[cellAt(old, rowOf(spec, cell), columnOf(spec, cell))] ?? COVERED,
    );
    this.position = { ...spec, cells };
  }
}

export const sketch = new Sketch();
