import type { Language } from '#lib/formats/settings.ts';
import { tenths } from '#lib/text/coach/time.ts';
import { gainOn, type SprintRun, type SprintSet } from '#lib/training/sprints/score.ts';
import type { Sprint } from '#lib/training/sprints/sprint.ts';
import { sprintText } from './sprint-text.ts';

export const taskOf = ({ zone, budget }: Sprint, language: Language): string =>
  sprintText[language].tasks[budget?.of ?? (zone.length > 0 ? 'zone' : 'anywhere')];

export interface SprintVerdict {
  readonly words: string;
  readonly isGain: boolean;
}

/** Against the first time and then against the norm, as far as there are such. */
export function verdictsOf(
  { sprints, others }: SprintSet,
  scores: SprintRun['scores'],
  language: Language,
): SprintVerdict[] {
  const t = sprintText[language];
  return (['first', 'norm'] as const).flatMap((mark) => {
    const gain = gainOn(mark, sprints, scores);
    if (gain === undefined) return [];
    const [seconds, isGain] = [tenths(Math.abs(gain)), gain >= 0];
    const words =
      mark === 'norm' && others
        ? t.onOthers(seconds, isGain, t.others[others])
        : t.onFirst(t.gain(seconds, isGain));
    return { words, isGain };
  });
}

/** The same for one sprint. */
export const verdictsAt = (
  set: SprintSet,
  scores: SprintRun['scores'],
  number: number,
  language: Language,
): SprintVerdict[] =>
  verdictsOf({ ...set, sprints: [set.sprints[number]] }, [scores[number] ?? null], language);

/** Whether each sprint beat its first time, or else its norm. With neither, a clean one counts. */
export const outcomesOf = ({ sprints }: SprintSet, scores: SprintRun['scores']): boolean[] =>
  scores.map((score, index) => {
    const mark = sprints[index].first ?? sprints[index].norm;
    return score !== null && (mark === undefined ? score.penalty === 0 : score.time <= mark);
  });
