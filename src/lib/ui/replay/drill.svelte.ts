import type { ReviewedMove } from '#lib/coach/review.ts';
import type { Move } from '#lib/core/board.ts';

/** "Learn from your mistakes": the moves at which a safe cell was missed, one after another. */
export class Drill {
  readonly tasks: readonly ReviewedMove[];
  number = $state(0);
  outcome: 'wrong' | 'right' | 'shown' | undefined = $state();
  /** The cell that the player found. */
  found: number | undefined = $state();

  constructor(moves: readonly ReviewedMove[]) {
    this.tasks = moves.filter(({ safeCells }) => safeCells?.length);
  }

  get task(): ReviewedMove {
    return this.tasks[this.number];
  }

  get isAnswered(): boolean {
    return this.outcome === 'right' || this.outcome === 'shown';
  }

  readonly answer = ({ type, cell }: Move): void => {
    if (type === 'chord' || this.isAnswered) return;
    const isRight = this.task.safeCells?.includes(cell);
    this.outcome = isRight ? 'right' : 'wrong';
    this.found = isRight ? cell : undefined;
  };

  /** Returns whether there was another task. */
  next(): boolean {
    if (this.number + 1 === this.tasks.length) return false;
    this.number++;
    this.outcome = this.found = undefined;
    return true;
  }
}
