import { adviceOf } from '#lib/coach/advice.ts';
import { isQuickToReview, MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
import { reviewGame } from '#lib/coach/review.ts';
import { shownParts } from '#lib/coach/time-split.ts';
import { refuse } from '#lib/core/problem.ts';
import type { Language } from '#lib/formats/settings.ts';
import { isMove, type GameRecord } from '#lib/record/record.ts';
import { adviceLine, tenths, timeText } from '#lib/text/coach/time.ts';
import { hundredths } from '#lib/text/numbers.ts';
import { printable } from '#lib/text/problems/excerpt.ts';
import { terms } from '#lib/text/terms.ts';
import { readArgs, UsageError, type RunCommand } from './command.ts';
import { reportSources, type Finding } from './sources.ts';

function findingOf(file: string, record: GameRecord, language: Language): Finding {
  const [t, { seconds }] = [timeText[language], terms[language]];
  const { split, stakes } = reviewGame(record);
  const { spent, emptyClicks, hasPath } = split;
  const stake = adviceOf(stakes);
  const advice = adviceLine(stake, language, 'other');
  const clicks = record.log.filter(isMove).length;
  return {
    json: {
      timeMs: record.time,
      clicks,
      emptyClicks,
      spent,
      hasPath,
      advice,
      weakness: stake?.weakness ?? null,
      stakeMs: stake?.time ?? 0,
    },
    lines: [
      `${printable(file)}: ${seconds(hundredths(record.time))}, ${t.clicks(clicks, emptyClicks)}`,
      ...shownParts(spent).map(
        ([cause, time]) => `${seconds(tenths(time).padStart(7))}  ${t.causes[cause]}`,
      ),
      ...(hasPath ? [] : [t.noPath]),
      advice,
    ],
  };
}

export const run: RunCommand = (args) => {
  const { values, positionals: files } = readArgs(args, { force: { type: 'boolean' } }, true);
  if (files.length === 0) throw new UsageError('review needs at least one file.');
  return reportSources(files, values, (file, source, language) => {
    if (source.kind !== 'game' || !source.record.log.some(isMove)) refuse({ code: 'notPlayed' });
    if (!values.force && !isQuickToReview(source.record))
      refuse({ code: 'slowToReview', cells: MOST_REVIEWED_CELLS });
    return [findingOf(file, source.record, language)];
  });
};
