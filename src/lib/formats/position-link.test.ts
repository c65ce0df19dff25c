import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pictured } from '../../../tests/support/brute-force.ts';
import { verdictOf } from '../../../tests/support/refusal.ts';
import { SIDES, withOpenSides } from '#lib/core/sides.ts';
import { parseFile } from './files/read.ts';
import { makePositionCode, parsePositionCode } from './position-link.ts';

const POSITION = pictured(3, '001HHH', '002FHH', '001HHH');
const CODE = makePositionCode(POSITION);
const LINK = `https://example.test/game/position/#position=${CODE}`;

test('the first version is pinned', () => {
  expect(CODE).toMatchInlineSnapshot(`"1_6x3_3_28qq_10_B1cB29bB1c"`);
});

test('any position comes back from its code', () => {
  const runs = fc.array(fc.tuple(fc.nat(10), fc.integer({ min: 1, max: 60 })), { minLength: 1 });
  fc.assert(
    fc.property(runs, fc.option(fc.nat(999)), (pairs, mines) => {
      const cells = Uint8Array.from(pairs.flatMap(([shown, run]) => Array(run).fill(shown)));
      const position = { width: cells.length, height: 1, mines, cells };
      expect(parsePositionCode(makePositionCode(position))).toEqual(position);
    }),
  );
});

test('every cut is called a cut, and no altered letter passes', async () => {
  for (let at = 0; at < CODE.length; at++) {
    expect(await verdictOf(() => parsePositionCode(CODE.slice(0, at)))).toBe('cutOff');
    const altered = CODE.slice(0, at) + (CODE[at] === '4' ? '5' : '4') + CODE.slice(at + 1);
    const verdict = await verdictOf(() => parsePositionCode(altered));
    // A longer stated length cannot be told from a cut.
    const isLength = at === CODE.lastIndexOf('_') - 1 || at === CODE.lastIndexOf('_') - 2;
    expect(at === 0 ? ['newerVersion'] : isLength ? ['cutOff', 'altered'] : ['altered']).toContain(
      verdict,
    );
  }
});

test.each([
  LINK,
  `Look (${LINK}).`,
  `看这里：${LINK}，点 A。`,
  `${LINK.slice(0, -6)}\n> ${LINK.slice(-6)} thanks`,
  `https://scan.test/?url=${encodeURIComponent(LINK)}&id=1`,
])('is found in %j', (message) =>
  expect(parseFile('pasted', Buffer.from(message)).position).toEqual(POSITION),
);

test('a cut link does not take the next word for its end', async () => {
  const message = Buffer.from(`${LINK.slice(0, -4)} thanks`);
  expect(await verdictOf(() => parseFile('pasted', message))).toBe('cutOff');
});

test('open sides and doubts come back, in a version that a reader of the first refuses', () => {
  const some = fc.subarray([...POSITION.cells.keys()]);
  fc.assert(
    fc.property(fc.subarray([...SIDES]), some, fc.boolean(), (sides, doubtful, isFrameDoubtful) => {
      const doubts =
        isFrameDoubtful || doubtful.length > 0 ? { doubtful, isFrameDoubtful } : undefined;
      const position = withOpenSides({ ...POSITION, doubts }, sides);
      const code = makePositionCode(position);
      expect(code[0]).toBe(doubts || sides.length > 0 ? '2' : '1');
      const message = `See ${LINK.replace(CODE, code.slice(0, -4))}\n${code.slice(-4)}.`;
      expect(parseFile('pasted', Buffer.from(message)).position).toEqual(position);
    }),
    { seed: 2 },
  );
});

test('a link that loses a side, or its end, is refused', async () => {
  const code = makePositionCode({ ...POSITION, openSides: ['top', 'left'] });
  for (const altered of [
    code.replace('_tl_', '_t_'),
    code.replace('_tl_', '_'),
    `1${code.slice(1)}`,
  ])
    expect(await verdictOf(() => parsePositionCode(altered))).toBe('altered');
  for (let at = 0; at < code.length; at++)
    expect(await verdictOf(() => parsePositionCode(code.slice(0, at)))).toBe('cutOff');
});
