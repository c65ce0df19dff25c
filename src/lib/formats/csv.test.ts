import { expect, test } from 'vitest';
import { asText, makeCsv } from './csv.ts';

test('it starts with a byte-order mark, and quotes what would split a field', () => {
  expect(makeCsv([['团子', 'a,"b"', 1.5, null]])).toBe('\ufeff团子,"a,""b""",1.5,\r\n');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '＝1', '007', '1-2'])('%s stays text', (text) => {
  expect(asText(text)).toBe(`'${text}`);
});
