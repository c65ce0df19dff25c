import { createActor } from 'xstate';
import { MINE } from '#lib/core/cell.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import type { Setup } from '#lib/record/setup.ts';
import type { Game } from './game-context.ts';
import { gameMachine } from './game.ts';
import { mouseMachine } from './mouse.ts';

const CLICKS = 40;

/**
 * Clicks through half a game on actors of its own. An engine compiles a function when it is first
 * called, which would otherwise slow the player's first reveal, flag and chord.
 */
export function rehearse(): Game {
  const game = createActor(gameMachine).start();
  const mouse = createActor(mouseMachine, { input: { leftChords: true, rightChords: true } });
  const rules = makeRules('classic');
  const setup: Setup = { ...PRESETS.beginner, rules, origin: { kind: 'random' } };
  game.send({ type: 'new', setup, id: '', date: 0, seed: '', at: 0 });
  mouse.start().on('move', ({ move }) => game.send(move));
  for (let cell = 0; cell < CLICKS; cell++) {
    const { cells, layout } = game.getSnapshot().context.board;
    const button = layout?.[cell] === MINE ? 'right' : 'left';
    for (const change of ['down', 'up'] as const) {
      mouse.send({ type: `${button}.${change}`, cell, shown: cells[cell], at: 0 });
    }
  }
  return game.stop().getSnapshot().context;
}
