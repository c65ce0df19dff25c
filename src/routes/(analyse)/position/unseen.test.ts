import { expect, test } from 'vitest';
import { pictured } from '../../../../tests/support/brute-force.ts';
import { examine, proofOf } from '#lib/coach/examine.ts';
import { NO_TOTAL, workedOn } from '#lib/solver/no-total.ts';
import { present } from '#lib/ui/coach/presentation.ts';
import { adviceScenes, cellScenes } from './advice.ts';
import { inSight } from './unseen.ts';

function told(stated, language = 'en', asked = undefined) {
  const [worked, found] = [workedOn(stated), examine(stated)];
  const cell = worked.places[asked];
  const scenes =
    asked === undefined
      ? adviceScenes(stated, worked, found, language)
      : cellScenes(stated, worked, found, cell, proofOf({ position: worked, cell }), language);
  const shown = inSight(worked, scenes, language);
  return shown
    .flatMap((_, step) => present(stated, language, shown, step).lines)
    .map((line) =>
      line
        .map((piece) => piece.letter ?? piece)
        .join('')
        .trim(),
    )
    .join(' / ');
}

const part = (openSides, ...rows) => ({ ...pictured(NO_TOTAL, ...rows), openSides });

test('a step that counts unseen cells says so', () => {
  expect(told(part(['top'], 'H5H'), 'en', 0)).toMatchInlineSnapshot(
    `"A is a mine / The 5 at B touches only 5 unopened cells, so A is a mine. / This counts the unseen cells beyond the faded edge."`,
  );
  expect(told(part(['top'], 'HHH', 'H0H'))).not.toContain('unseen');
});

test('an unseen cell is named by where it lies', () => {
  expect(told(part(['top'], '11H'))).toMatchInlineSnapshot(
    `"A is safe / The 1 at B needs 1 mine, which can only be among the 2 unseen cells. / The 1 at C touches those cells too and needs just 1 mine, so A is safe. / This is the 1-1 pattern. / This counts the unseen cells beyond the faded edge."`,
  );
  expect(told(part(['top'], '22H'))).toMatchInlineSnapshot(
    `"A is safe / The 2 at B touches only 2 unopened cells, so the unseen cell above column 1 and the unseen cell above column 2 are mines. / This counts the unseen cells beyond the faded edge. / A is safe / The 2 at C already has its 2 mines, so A is safe. / This counts the unseen cells beyond the faded edge."`,
  );
  expect(told(part(['top'], '22H'), 'zh')).toMatchInlineSnapshot(
    `"A 是安全的 / B 处的 2 周围只有 2 格没翻开，所以第 1 列上方看不见的格子、第 2 列上方看不见的格子都是雷。 / 这一步算上了渐隐的边之外看不见的格子。 / A 是安全的 / C 处的 2 周围已经有 2 颗雷了，所以 A 是安全的。 / 这一步算上了渐隐的边之外看不见的格子。"`,
  );
});

test('more flags than mines, and a finished board, are called that', () => {
  expect(told(pictured(1, '1HHF', 'HHHF'))).toContain('more flags (2) than mines (1)');
  expect(told(pictured(NO_TOTAL, '1H', '11'))).toContain('finished');
  expect(told(part(['top'], '1H', '11'))).not.toContain('finished');
});
