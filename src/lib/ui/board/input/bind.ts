// All of a board's input is bound here. It hears only the presses that `kit/aim.ts` lets through.
import type { TouchOptions } from '#lib/machine/touch.ts';
import type { AriaGrid } from '../view/aria-grid.ts';
import type { Painting } from './brush.ts';
import { listenToFocus } from './focus.ts';
import { listenToKeys, type KeyOptions } from './keys.ts';
import { listenToMouse, type MouseOptions } from './mouse.ts';
import type { Surface } from './surface.ts';
import { listenToTouch } from './touch.ts';
import { listenToWheel } from './wheel.ts';

export type InputOptions = KeyOptions & MouseOptions & TouchOptions;

/** Returns what unbinds it, which also drops any gesture under way. */
export function bindInput(
  surface: Surface,
  grid: AriaGrid,
  options: InputOptions,
  painting?: Painting,
): () => void {
  const binding = new AbortController();
  const { signal } = binding;
  const { mouse = surface, touch = surface } = painting?.(surface, signal) ?? {};
  listenToMouse(mouse, options, signal);
  listenToWheel(surface, signal);
  listenToTouch(touch, { ...options, paints: painting !== undefined }, signal);
  listenToKeys(surface, grid, options, signal);
  listenToFocus(surface, grid, signal);
  return () => binding.abort();
}
