import { refuse } from '#lib/core/problem.ts';
import {
  GUESS_MODES,
  makeRules,
  MOST_FAIR_CELLS,
  RULE_SETS,
  startsWithOpening,
  takesFairModes,
  type RuleOptions,
} from '#lib/core/rules.ts';
import { onGrid, parseChoice, parseSize, parseSpec, PRESETS } from '#lib/core/spec.ts';
import type { Setup } from '#lib/record/record.ts';
import { parseBoardLink } from './board-link.ts';

/** The parameters that start a game; `lang` and `inspect` do not. */
export const GAME_PARAMS = [
  'size',
  'mines',
  'seed',
  'rules',
  'noguess',
  'guesses',
  'b',
  'm',
  'grid',
] as const;

export const MAX_SEED_LENGTH = 200;

/** A value without what a message left on it: closing punctuation, or Chinese words. */
export const withoutTrail = (text: string): string =>
  text
    .replace(/(?<=\w\p{P}?)(?![十百千万亿])\p{Script=Han}.*/u, '')
    .replace(/(?<=[^\p{P}>~])(?![%％])[\p{P}>~]+$/u, '');

/** The game's parameters in a fixed order, or '' where the link starts no game. */
export function gameQuery(params: URLSearchParams): string {
  // A link copied from HTML has `&amp;` for `&`.
  const given = [...params].map(([name, text]) => [name.replace(/^(amp;)+|\s/g, ''), text]);
  const pairs = GAME_PARAMS.flatMap((name) =>
    given
      .filter(([other]) => other === name)
      // The address bar turns the line breaks of a wrapped link into spaces.
      .map(([, text]) => (name === 'm' ? text.replace(/[\s>]/g, '') : text))
      .map((text) => [name, name === 'seed' ? text : withoutTrail(text)]),
  );
  return new URLSearchParams(pairs).toString();
}

/** In base64 it reads as version 2 of a challenge, which older releases refuse as a newer one. */
export const RACE_MARK = '#challenge=VFpDAg';

export const isChallengeLink = (link: string): boolean => link.startsWith('#challenge');

/** The part of an address that starts a game: a challenge's fragment, its parameters, or ''. */
export const gameLinkOf = ({ hash, search }: { hash: string; search: string }): string =>
  isChallengeLink(hash)
    ? hash
    : gameQuery(
        new URLSearchParams(hash.startsWith('#b=') ? `${search}&${hash.slice(1)}` : search),
      );

/** What a link leaves out is the default board under Classic rules, whoever opens it. */
export function parsePlayLink(query: string, options: RuleOptions): Setup {
  const link = gameQuery(new URLSearchParams(query));
  const params = new URLSearchParams(link);
  const ruleSet = parseChoice('rules', params.get('rules') ?? 'classic', RULE_SETS);
  const guesses = parseChoice('guesses', params.get('guesses') ?? 'ordinary', GUESS_MODES);
  const isFair = guesses !== 'ordinary';
  if (params.has('b') || params.has('m')) {
    if (isFair) refuse({ code: 'fairNeedsFreshBoard' });
    const rules = makeRules(ruleSet, {
      questionMarks: options.questionMarks,
      flagChords: options.flagChords,
    });
    return { ...parseBoardLink(params), rules, origin: { kind: 'layout' }, link };
  }
  const noGuess = parseChoice('noguess', params.get('noguess') ?? '0', ['0', '1']) === '1';
  if (isFair && noGuess) refuse({ code: 'fairNeedsFreshBoard' });
  const rules = makeRules(ruleSet, { ...options, noGuess, guesses });
  const sizeText = params.get('size');
  const size = onGrid(
    sizeText === null ? PRESETS.tuanzi : parseSize(sizeText),
    params.get('grid') ?? undefined,
  );
  const spec = parseSpec(size, params.get('mines') ?? undefined, startsWithOpening(rules));
  if (isFair && !takesFairModes(spec)) refuse({ code: 'tooLargeForFair', most: MOST_FAIR_CELLS });
  const seed = params.get('seed');
  if (seed && seed.length > MAX_SEED_LENGTH) refuse({ code: 'seedTooLong', most: MAX_SEED_LENGTH });
  return { ...spec, rules, origin: seed ? { kind: 'seed', seed } : { kind: 'random' }, link };
}
