import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard, drawn, linkTo, playGame } from '../../../../tests/support/games.ts';
import { verdictOf } from '../../../../tests/support/refusal.ts';
import { tathamId } from '../../../../tests/support/shared-forms.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { makeFragment } from '../share.ts';
import { parseFile } from './read.ts';

const read = (text) => parseFile('pasted', Buffer.from(text));
const SITE = 'https://example.test/tuanzi/';
const expert = {
  ...PRESETS.expert,
  layout: layMines(PRESETS.expert, seededRandom('mail'), [0, 1, 30, 31]),
};
const record = recordOf(playGame(drawn('..*.'), [['reveal', 0]]));
const [challenge, game] = await Promise.all(
  ['challenge', 'game'].map((kind) => makeFragment(kind, record)),
);

const LINKS = [
  ['a board link', SITE + linkTo(expert), { board: expert }],
  ['a bare query', linkTo(expert), { board: expert }],
  ['a Tatham id', tathamId(expert, 'm', '0,0,'), { board: expert, start: 0 }],
  ['a challenge', SITE + challenge, { link: challenge }],
  ['a replay', `http://127.0.0.1:4173/replay/${game}`, { link: game }],
  ['a play link', `${SITE}?size=9x9&seed=abc`, { link: 'size=9x9&seed=abc' }],
];

const MESSAGES = [
  (link) => `${link}.`,
  (link) => `“Beat my 2.13 s” ${link} good luck`,
  (link) => `Try this (${link}), will you?`,
  (link) => `试试这个：${link}。很难`,
  (link) => `<${link}>`,
  (link) => `<${link}|board>`,
  (link) => `${link}\\par`,
  (link) => `{"url": "${link.replaceAll('&', '\\u0026')}"}`,
  (link) => link.replaceAll('=', '=3D').replace(link.includes('=') ? /.{60}/g : /$^/, '$&=\r\n'),
  (link) =>
    `[${link.slice(0, -6)}...](${link.startsWith('http') ? link : SITE + link.replace(/^(?!\?)/, '#')})`,
  (link) => `[${link}](${link})`,
  (link) => `<a href="${link.replaceAll('&', '&amp;')}">here</a>`,
  (link) => `Hello,\n\n${'More words.\n'.repeat(500)}${link}\ncheers`,
  (link) => `From https://other.test/page: ${link}!`,
  (link) => `https://safe.test/?url=${encodeURIComponent(link)}&data=1`,
];

test.each(LINKS)('%s is found in any message', (_, link, content) => {
  for (const message of MESSAGES) {
    expect(read(message(link)), message('…')).toMatchObject(content);
    expect(read(message(link)).warning, message('…')).toBeUndefined();
  }
});

test.each(LINKS.slice(0, 5))('%s is mended wherever a mail wraps it', (_, link, content) => {
  for (let width = 20; width < 100; width++) {
    for (const gap of ['\n', '\r\n> ', ' ']) {
      const wrapped = link.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);
      expect(read(`${wrapped}\nGood luck`), wrapped).toMatchObject(content);
    }
  }
});

test('a board link cut anywhere is refused or warned of, whatever follows', async () => {
  const link = SITE + linkTo(expert);
  for (let end = SITE.length; end < link.length; end++) {
    for (const after of ['', '\ngood luck', ' cheers.', '\n2']) {
      const text = link.slice(0, end) + after;
      // One more digit is just what a wrapped link looks like.
      if (after === '\n2' && end === link.length - 1) continue;
      if ((await verdictOf(() => read(text))) === 'accepted')
        expect(read(text).warning, text).toBeDefined();
    }
  }
});

test('Chinese may follow a link without a space, and be its seed', () => {
  expect(read(`看${SITE}?b=43&m=g88吧`).board.mines).toBe(3);
  expect(read(`看${SITE}${challenge}吧`).link).toBe(challenge);
  expect(new URLSearchParams(read(`${SITE}?seed=团子，快来`).link).get('seed')).toBe('团子');
});

test('a board link keeps its rules, and a second link is mentioned', () => {
  expect(read('?b=43&m=g88&rules=tuanzi or\nb=43&m=g80')).toMatchObject({
    board: { mines: 3 },
    ruleSet: 'tuanzi',
    warning: { code: 'severalLinks' },
  });
});

test('any board reads from its Tatham id, plain or masked', () => {
  fc.assert(
    fc.property(anyBoard, fc.constantFrom('m', 'u'), (board, form) => {
      expect(read(`${SITE}mines.html#${encodeURIComponent(tathamId(board, form))}`).board).toEqual(
        board,
      );
    }),
  );
});

test('a masked id with a wrong digit gets a warning', () => {
  const id = tathamId(expert, 'm', '0,0,').replace(/.$/, (digit) => (digit === '0' ? '1' : '0'));
  expect(read(id).warning).toEqual({ code: 'oddStart' });
});

test.each([
  ['tathamSeed', '9x9n10#123'],
  ['cutOff', '9x9:0,0,u00c'],
  ['minesPastBoard', '2x2:0,0,u10000'],
  ['foreignLink', 'https://example.test/game/123'],
  ['badSize', 'https://example.test/?size=large'],
  ['notWhole', `${SITE}?mines=20%25`],
  ['minesWithoutBoard', `${SITE}?m=g88`],
])('refuses as %s: %s', async (code, text) => expect(await verdictOf(() => read(text))).toBe(code));
