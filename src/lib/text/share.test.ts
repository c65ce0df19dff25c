import { expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { makeFragment, parseFragment, rivalOf } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { challengeLineOf, invitationOf } from './share.ts';

const won = recordOf(
  playGame(drawn('..*.'), [
    ['reveal', 0],
    ['reveal', 3],
  ]),
);
const hinted = { log: [{ type: 'hint', time: 0 }, ...won.log] };
const imported = { kind: 'import', format: 'avf', player: 'Ann', claims: {} };

test.each([
  [{ kind: 'random' }, {}, true, 'Beat my 0.25 s', 'beat 0.25 s.'],
  [{ kind: 'daily', day: '2026-01-01' }, {}, true, 'Beat my 0.25 s', 'beat 0.25 s.'],
  [{ kind: 'random' }, hinted, true, 'Beat my 0.25 s (hints used)', '0.25 s (hints used).'],
  [{ kind: 'retry' }, {}, true, 'Beat my 0.25 s (a known board)', '0.25 s (a known board).'],
  [
    { kind: 'practice' },
    {},
    true,
    'Can you clear this board?',
    'finished it (practice after a loss).',
  ],
  [imported, {}, true, 'Beat 0.25 s (an imported game)', '0.25 s (an imported game).'],
  [{ kind: 'random' }, {}, false, 'Beat 0.25 s (from a shared replay)', '(from a shared replay).'],
])('a win from %j is shared as what it was', async (origin, changes, isOwn, sent, received) => {
  const record = { ...won, origin, ...changes };
  expect(invitationOf(rivalOf(record, isOwn), 'en')).toBe(sent);
  const { rival } = (
    await parseFragment('challenge', await makeFragment('challenge', record, isOwn))
  ).origin;
  expect(challengeLineOf(rival, 'en')).toContain(received);
  expect(challengeLineOf(rival, 'zh').includes('（')).toBe(received.includes('('));
});
