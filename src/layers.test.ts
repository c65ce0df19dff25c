import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['core/grid.ts', "import '#lib/record/record.ts';", 'layers/downward'],
  ['formats/files/mine.ts', "import '../../platform/download.ts';", 'layers/downward'],
  ['machine/timer.ts', "void import('../platform/download.ts');", 'layers/downward'],
  ['text/terms.ts', "export * from '../../cli/serve.ts';", 'layers/downward'],
  ['coach/hint.ts', "import '#lib/progress/history.ts';", 'layers/downward'],
  ['formats/csv.ts', "import '#lib/coach/hint.ts';", 'layers/downward'],
  ['inspect/chart.ts', "import '#lib/console/game.ts';", 'layers/downward'],
  ['ui/kit/focus.ts', "import '../board/Board.svelte';", 'layers/downward'],
  ['../routes/daily/month.ts', "import '../help/text.ts';", 'layers/own-route'],
  ['../routes/daily/month.ts', "import '../(progress)/text.ts';", 'layers/own-route'],
  ['core/grid.ts', "import './board.ts';", 'layers/no-cycle'],
])('%s may not say %s', async (file, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/lib/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
