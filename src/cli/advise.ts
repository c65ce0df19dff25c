import { insightOf } from '#lib/coach/insight.ts';
import { isQuickToReview, MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
import { CAUSES } from '#lib/coach/time-split.ts';
import { refuse } from '#lib/core/problem.ts';
import { adviceFor, compare } from '#lib/progress/gaps.ts';
import type { ReviewedGame } from '#lib/progress/reviewed.ts';
import { kindOf } from '#lib/progress/statistics.ts';
import { endOf, summarise } from '#lib/record/summary.ts';
import { adviceText, adviceWords } from '#lib/text/advice.ts';
import { tenths, timeText } from '#lib/text/coach/time.ts';
import { specLabel } from '#lib/text/numbers.ts';
import { terms } from '#lib/text/terms.ts';
import {
  EXIT,
  jsonOf,
  languageOf,
  print,
  readArgs,
  reportRefusal,
  UsageError,
  type RunCommand,
} from './command.ts';
import { eachEntry, openEntry } from './open.ts';
import { commandText } from './text.ts';

/** Games of different sizes or rules cannot be pooled, so the commonest kind stands for them. */
function commonestKind(games: readonly ReviewedGame[]): ReviewedGame[] {
  const kinds = new Map<string, ReviewedGame[]>();
  for (const one of games) {
    const kind = kindOf(one.game);
    if (!kinds.get(kind)?.push(one)) kinds.set(kind, [one]);
  }
  return [...kinds.values()]
    .sort((a, b) => b.length - a.length)[0]
    .sort((a, b) => endOf(a.game) - endOf(b.game));
}

export const run: RunCommand = async (args) => {
  const { values, positionals: files } = readArgs(args, {}, true);
  if (files.length === 0) throw new UsageError('advise needs at least one file.');
  const language = languageOf(values.lang);
  const read = new Map<string, ReviewedGame>();
  let exitCode: number = EXIT.done;
  for await (const entry of eachEntry(files)) {
    try {
      const source = await openEntry(entry);
      if (source.kind !== 'game') refuse({ code: 'notPlayed' });
      if (!isQuickToReview(source.record))
        refuse({ code: 'slowToReview', cells: MOST_REVIEWED_CELLS });
      const game = summarise(source.record);
      if (game.result !== 'unfinished')
        read.set(game.id, { game, insight: insightOf(source.record) });
    } catch (error) {
      // Standard output holds the one result.
      await reportRefusal(entry.name, error, language);
      exitCode = EXIT.refused;
    }
  }
  if (read.size === 0) refuse({ code: 'notPlayed' });

  const games = commonestKind([...read.values()]);
  const comparison = compare(games);
  const { title, why, more } = adviceWords(adviceFor(games), language);
  const t = adviceText[language];
  const advice = [
    commandText[language].titled(title, why),
    more,
    comparison && t.bases[comparison.basis],
  ]
    .filter(Boolean)
    .join(t.joiner);
  const board = specLabel(games[0].game);
  const gaps = comparison?.gaps ?? [];
  const result = {
    games: games.length,
    weakness: comparison?.weakness.cause ?? null,
    gaps: Object.fromEntries(
      CAUSES.map((cause) => [cause, gaps.find((gap) => gap.cause === cause)?.gap ?? 0]),
    ),
    advice,
    board,
    skipped: read.size - games.length,
    basis: comparison?.basis ?? null,
    pattern: comparison?.pattern?.reading ?? null,
  };
  const signed = (gap: number): string => `${gap > 0 ? '+' : ''}${tenths(gap)}`.padStart(7);
  const lines = [
    commandText[language].advised(games.length, board, result.skipped),
    ...gaps.map(
      ({ cause, gap }) =>
        `${terms[language].seconds(signed(gap))}  ${timeText[language].causes[cause]}`,
    ),
    advice,
  ];
  await print(values.json ? jsonOf(result) : lines.join('\n'));
  return exitCode;
};
