import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { makeRules, ruleSetOf } from '#lib/core/rules.ts';
import { specOf } from '#lib/core/spec.ts';
import { makeRaceLink, type Race } from '#lib/formats/race-link.ts';
import { newMatch, type Match } from '#lib/record/match.ts';

/** It has a link of its own, so that a reload, and later the history, still know its match. */
export function beginRematch(race: Race, match: Match = newMatch()): Promise<void> {
  const rules = makeRules(ruleSetOf(race.rules), { ...race.rules, noGuess: true });
  const board = { ...specOf(race), rules, layout: null, start: null };
  const link = makeRaceLink({ kind: 'rematch', name: '', ...board, match });
  return goto(resolve(`/#${link.slice(1)}`), { replaceState: true });
}
