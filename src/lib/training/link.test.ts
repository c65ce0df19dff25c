import { expect, test } from 'vitest';
import { ratedPuzzle } from './puzzles/rated.ts';
import { problemOf } from '#lib/core/problem.ts';
import { makePuzzleCode } from './puzzles/link.ts';
import { parseTrainLink } from './link.ts';

const code = makePuzzleCode(ratedPuzzle({ theme: 'hidden', target: 900, seed: 'link' }));
const open = (text) => parseTrainLink(`?puzzle=${encodeURIComponent(text)}`);

function refusalOf(read) {
  try {
    read();
  } catch (error) {
    return problemOf(error).code;
  }
}

test('a link survives what a message does to it', () => {
  const wrapped = `${code.slice(0, 20)}\n> ${code.slice(20)}`;
  for (const text of [
    `${code}).`,
    `${code}。快来`,
    code.toUpperCase(),
    wrapped,
    code.replaceAll('_', '\\_'),
  ])
    expect(open(text)).toEqual(open(code));
  expect(parseTrainLink('?lang=zh&amp;theme=1-2-1.')).toEqual({ mode: 'rated', theme: '1-2-1' });
});

test('a link that is cut off or changed anywhere is refused, with the cause', () => {
  for (let length = 1; length < code.length; length++)
    expect(refusalOf(() => open(code.slice(0, length)))).toBe('cutOff');
  for (let at = 8; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === '0' ? '1' : '0') + code.slice(at + 1);
    expect(['altered', 'cutOff']).toContain(refusalOf(() => open(changed)));
  }
  const refusals = ['', 'hello', `2${code.slice(1)}`, code.repeat(99)].map((text) =>
    refusalOf(() => open(text)),
  );
  expect(refusals).toEqual(['empty', 'notPuzzle', 'newerVersion', 'linkTooLong']);
  expect(refusalOf(() => parseTrainLink('?theme=2-3'))).toBe('badChoice');
});
