import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#lib/core/problem.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { anyGame, playGame } from '../../../tests/support/games.ts';
import { wonGame } from '../../../tests/support/races.ts';
import { parseBase64 } from './base64.ts';
import { checkOf } from './checks.ts';
import { unseal } from './envelope.ts';
import { parseMessage } from './files/message.ts';
import { RACE_MARK } from './play-link.ts';
import { makeRaceLink, nicknameOf, parseRaceLink } from './race-link.ts';
import { parseRecord } from './record-schema.ts';
import { linkedSetup, parseFragment, raceAgainst } from './share.ts';

const race = raceAgainst(wonGame(PRESETS.tuanzi, 'a'));
const link = makeRaceLink({ ...race, name: '团子' });
const codeOf = (text) =>
  linkedSetup(text).then(
    () => 'opened',
    (error) => (error instanceof Refusal ? error.problem.code : error),
  );

test('the frozen samples open whole', () => {
  const samples = JSON.parse(readFileSync('tests/frozen/race/links.json'));
  expect(samples).toHaveLength(4);
  for (const sample of samples) expect(parseRaceLink(sample.link)).toEqual(sample.race);
});

test('any game, won, lost or half played, comes back from its link as a valid challenge', () =>
  fc.assert(
    fc.asyncProperty(anyGame, fc.string({ unit: 'binary' }), async ({ setup, moves }, name) => {
      const sent = { ...raceAgainst(recordOf(playGame(setup, moves))), name: nicknameOf(name) };
      expect(parseRaceLink(makeRaceLink(sent))).toEqual(sent);
      parseRecord(await parseFragment('challenge', makeRaceLink(sent)));
    }),
  ));

test.each([
  ['tuanzi', 200],
  ['expert', 400],
])('the fullest link for %s is under %i letters and digits', (preset, most) => {
  const { run, ...board } = raceAgainst(wonGame(PRESETS[preset], 'b'));
  const match = { match: 599_999_999, side: 1, wins: [30, 30, 30, 30] };
  const full = makeRaceLink({ ...board, run, answered: run, match, name: '🥟'.repeat(20) });
  expect(full).toMatch(/^#challenge=[A-Za-z\d]+$/);
  expect(full.length).toBeLessThan(most);
});

test('every cut and every changed letter is refused', async () => {
  for (let at = '#challenge='.length; at < link.length; at++) {
    expect(await codeOf(link.slice(0, at))).toBe('cutOff');
    const changed = link.slice(0, at) + (link[at] === '1' ? '2' : '1') + link.slice(at + 1);
    expect(await codeOf(changed)).toMatch(/^(altered|cutOff|wrongKind|newerVersion)$/);
  }
});

test('a link that is made up, with a right checksum, is refused or gives a valid game', async () => {
  const body = link.slice(RACE_MARK.length + 2, -4);
  for (const at of body.split('').keys()) {
    for (const letter of '0zZ') {
      const forged = body.slice(0, at) + letter + body.slice(at + 1);
      const text = link.slice(0, RACE_MARK.length + 2) + forged + checkOf(forged);
      const code = await codeOf(text);
      expect(code).toBeTypeOf('string');
      if (code === 'opened') parseRecord(await parseFragment('challenge', text));
    }
  }
});

test('to the reader of older challenges it is a newer version', async () => {
  const bytes = new Blob([parseBase64(link.slice('#challenge='.length))]);
  await expect(unseal(bytes, 'challenge', 1e6)).rejects.toThrow('newerVersion');
});

test('it is found in a message, wrapped or with words after it', async () => {
  const wrapped = `Beat this: https://example.org/${link.slice(0, 40)}\n${link.slice(40)}. Go!`;
  expect(parseMessage(wrapped)).toEqual({ kind: 'link', link });
  expect(await codeOf(`${link}%E3%80%82`)).toBe('opened');
});

test('a nickname is short, on one line, and has no hidden signs', () => {
  expect(nicknameOf(' a\u202e\n<b>0123456789')).toBe('a <b>0123456');
});
