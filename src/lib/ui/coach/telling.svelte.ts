import { preferences } from '#lib/app/preferences.svelte.ts';
import type { Size } from '#lib/core/grid.ts';
import { present, type Presentation } from './presentation.ts';
import type { Scene } from './scenes.ts';

export interface Telling {
  readonly shown: Presentation | undefined;
  readonly count: number;
  /** From 0. It starts afresh with new scenes. */
  step: number;
}

/** Where the reader is in an explanation. `firstStep` lets something else turn the pages too. */
export function useTelling(
  size: () => Size,
  scenes: () => readonly Scene[],
  firstStep = (): number => 0,
): Telling {
  const all = $derived(scenes());
  const within = (step: number): number => Math.max(0, Math.min(step, all.length - 1));
  let step = $derived(within(firstStep()));
  const shown = $derived(
    all.length > 0 ? present(size(), preferences.language, all, step) : undefined,
  );
  return {
    get shown() {
      return shown;
    },
    get count() {
      return all.length;
    },
    get step() {
      return step;
    },
    set step(next) {
      step = within(next);
    },
  };
}
