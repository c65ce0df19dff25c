import { MINE } from '#lib/core/cell.ts';
import type { ProofGrade } from '#lib/core/rules.ts';
import { block, cellAt, centreOf, NO_CELL, placeOf, type Size } from '#lib/core/grid.ts';
import { layMines, layoutOf, mineCellsOf } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { seededRandom } from '#lib/core/random.ts';
import { onGrid, parseSize, parseSpec, plainText, type Spec } from '#lib/core/spec.ts';
import { makeBoardAddress } from '#lib/formats/board-link.ts';
import type { Language } from '#lib/formats/settings.ts';
import { randomId } from '#lib/record/record.ts';
import { dealNoGuess, type Deal } from '#lib/solver/deal.ts';
import { commandText } from './text.ts';
import { dealingText } from '#lib/text/dealing.ts';
import { specLabel } from '#lib/text/numbers.ts';
import {
  EXIT,
  gridText,
  languageOf,
  parseWhole,
  print,
  readArgs,
  UsageError,
  type RunCommand,
} from './command.ts';

const MOST_BOARDS = 1_000_000;

type Dealt = Omit<Deal, 'grade'> & { readonly grade?: ProofGrade };

function parseFirst(size: Size, text: string): number {
  const [, row, column] = /^(\d+)\s*,\s*(\d+)$/.exec(plainText(text)) ?? [];
  const cell = cellAt(size, Number(row) - 1, Number(column) - 1);
  return cell === NO_CELL ? refuse({ code: 'badFirstCell', text, ...size }) : cell;
}

function dealOrdinary(spec: Spec, start: number | null, seed: string): Dealt {
  const layout = layMines(spec, seededRandom(seed), start === null ? [] : block(spec, start));
  return { mineCells: mineCellsOf(layout), method: 'uniform' };
}

function describe(
  spec: Spec,
  start: number | null,
  { mineCells, method, grade }: Dealt,
  language: Language,
): string {
  const [t, { graded, grades }] = [commandText[language], dealingText[language]];
  const layout = layoutOf(spec, mineCells);
  const facts = [
    specLabel(spec),
    t.methods[method],
    start !== null && t.start(...placeOf(spec, start)),
  ];
  return [
    facts.filter(Boolean).join(', '),
    ...(grade ? [graded(grades[grade])] : []),
    gridText(
      spec,
      Array.from(layout, (under) => (under === MINE ? '*' : String(under))),
    ),
    `${makeBoardAddress(spec, layout)}\n`,
  ].join('\n');
}

export const run: RunCommand = async (args) => {
  const text = { type: 'string' } as const;
  const options = { size: text, mines: text, first: text, seed: text, grid: text, count: text };
  const { values } = readArgs(args, { ...options, 'no-guess': { type: 'boolean' } });
  if (values.size === undefined) throw new UsageError('deal needs --size, such as --size 30x16.');
  const { first, 'no-guess': noGuess = false, seed = randomId() } = values;
  const language = languageOf(values.lang);
  const count = parseWhole('--count', values.count ?? '1', 1, MOST_BOARDS);
  const size = onGrid(parseSize(values.size), values.grid);
  const start = first !== undefined ? parseFirst(size, first) : noGuess ? centreOf(size) : null;
  const spec = parseSpec(size, values.mines, start !== null);

  for (let index = 0; index < count; index++) {
    // The first board is the one that a link with this seed deals.
    const boardSeed = index === 0 ? seed : `${seed}\n${index}`;
    const dealt: Dealt | null =
      noGuess && start !== null
        ? dealNoGuess({ ...spec, start, seed: boardSeed, cap: 'count' })
        : dealOrdinary(spec, start, boardSeed);
    if (!dealt) {
      console.error(`${dealingText[language].failed} ${commandText[language].noDeal}`);
      return EXIT.refused;
    }
    const { mineCells: mineIndices, method, grade } = dealt;
    const json = { ...size, mineIndices, start, method, grade };
    await print(values.json ? JSON.stringify(json) : describe(spec, start, dealt, language));
  }
  return EXIT.done;
};
