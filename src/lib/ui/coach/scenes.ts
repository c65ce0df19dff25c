// An explanation is a list of scenes, shown one at a time: a few words, and what they light.
import type { Argument } from '#lib/coach/argument.ts';
import type { Hint } from '#lib/coach/hint.ts';
import { hintMarks, reasonMarks, type Marks, type Stage } from '#lib/coach/marks.ts';
import type { Pattern } from '#lib/coach/reason.ts';
import { distance, type Size } from '#lib/core/grid.ts';
import type { Language } from '#lib/formats/settings.ts';
import { hintLines, hintText } from '#lib/text/coach/hints.ts';
import { reasonLine, type At } from '#lib/text/coach/reasons.ts';

export interface Scene {
  /** `shaded` names the group as a whole. */
  readonly say: (at: At, shaded: string) => readonly string[];
  readonly marks?: Marks;
  /** The covered cells that it is about. */
  readonly group?: readonly number[];
  readonly lesson?: Pattern['name'];
}

/** More than this are "all the other cells", which need no shade and could not all be shown. */
const MOST_SHADED = 24;

/** A scene for each step. The cell that it all leads to is lit throughout. */
export function argumentScenes(
  size: Size,
  { cell, isMine, reasons }: Argument,
  language: Language,
): Scene[] {
  return reasons.map((reason, step) => {
    const isRead = (one: number): boolean =>
      reason.clues.some((clue) => distance(size, clue.cell, one) < 1.1 && clue.cell !== one);
    const known = reasons
      .slice(0, step)
      .flatMap(reasonMarks)
      .filter(([one, role]) => role !== 'because' && isRead(one));
    const group = reason.group.length <= MOST_SHADED ? reason.group : [];
    return {
      say: (at, shaded) => [
        reasonLine(reason, language, at, group.length > 1 ? shaded : undefined),
      ],
      marks: [...known, ...reasonMarks(reason), [cell, isMine ? 'mine' : 'safe']],
      group,
      lesson: reason.kind === 'overlap' ? reason.pattern?.name : undefined,
    };
  });
}

/** Puts words before the first scene, and after the last. */
export const framedBy = (
  scenes: readonly Scene[],
  before?: Scene['say'],
  after?: Scene['say'],
): Scene[] =>
  scenes.map((scene, step) => ({
    ...scene,
    say: (...names) => [
      ...((step === 0 && before?.(...names)) || []),
      ...scene.say(...names),
      ...((step === scenes.length - 1 && after?.(...names)) || []),
    ],
  }));

/** Where there are several steps, it first says where they lead. */
export function provingScenes(size: Size, argument: Argument, language: Language): Scene[] {
  const { cell, isMine, reasons } = argument;
  const aim = (at: At): string[] => [hintText[language].aim(at(cell), isMine, reasons.length)];
  return framedBy(argumentScenes(size, argument, language), reasons.length > 1 ? aim : undefined);
}

export function hintScenes(size: Size, hint: Hint, stage: Stage, language: Language): Scene[] {
  if (stage < 3 || !('reasons' in hint)) {
    return [{ say: (at) => hintLines(hint, stage, language, at), marks: hintMarks(hint, stage) }];
  }
  const unflag = (at: At): string[] =>
    hint.kind === 'wrongFlag' ? [hintText[language].unflag(at(hint.cell))] : [];
  return framedBy(provingScenes(size, hint, language), undefined, unflag);
}

export const saying = (...lines: string[]): Scene[] => [{ say: () => lines }];
