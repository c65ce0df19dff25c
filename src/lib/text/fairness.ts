import type { Language } from '#lib/formats/settings.ts';
import { countRulings, type LogEntry } from '#lib/record/record.ts';
import { counted, dictionary } from './dictionary.ts';

const fairnessText = dictionary(
  {
    forgiven: (count: number) =>
      `${counted(count, 'guess', 'guesses')} forgiven: ${count > 1 ? 'each' : 'it'} would have hit a mine.`,
    noneForgiven: 'No guess was forgiven.',
    unjudged: (count: number) =>
      `${counted(count, 'move')} could not be judged, and ${count > 1 ? 'were' : 'was'} played as the mines lay.`,
    punished: 'Under Strict a needless guess always loses.',
  },
  {
    forgiven: (count) => `有 ${count} 次猜测本会踩雷，已被宽恕。`,
    noneForgiven: '本局没有猜测被宽恕。',
    unjudged: (count) => `有 ${count} 步没能判定，按原来的布雷处理。`,
    punished: '严格模式下，不必猜却猜了，就一定会输。',
  },
);

/** What the referee did in a game of Forgiven or Strict. */
export function rulingLines(log: readonly LogEntry[], language: Language): string[] {
  const t = fairnessText[language];
  const [forgiven, unjudged] = [countRulings(log, 'forgiven'), countRulings(log, 'unjudged')];
  const isPunished = countRulings(log, 'punished') > 0;
  const lines = [
    ...(isPunished ? [t.punished] : []),
    ...(forgiven > 0 ? [t.forgiven(forgiven)] : []),
    ...(unjudged > 0 ? [t.unjudged(unjudged)] : []),
  ];
  return lines.length > 0 ? lines : [t.noneForgiven];
}
