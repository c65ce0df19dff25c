// A handled event in short words.
import type { Language } from '#lib/formats/settings.ts';
import type { Handling } from '#lib/inspect/actors.ts';
import { allStates, eventName, isWithin, type ChartState } from '#lib/inspect/chart.ts';
import type { DrawnMachine } from '#lib/inspect/level.ts';
import { inspectText } from './text.ts';

export interface RowWords {
  readonly event: string;
  readonly states: string;
  readonly outcome: string;
  /** For each transition taken: its guard and actions, and where it is written. */
  readonly steps: readonly (readonly [what: string, where: string])[];
}

/** They change with nearly every event. */
const NOISE = ['time', 'logLength'];

const innermost = (paths: string): string => paths.replace(/[^,]*\./g, '').replaceAll(',', ', ');

/** The events that some state of the active ones has a transition for. */
const eventsTaken = (chart: ChartState, active: string): string[] =>
  allStates(chart)
    .filter(({ path }) => active.split(',').some((leaf) => isWithin(leaf, path)))
    .flatMap(({ transitions }) => transitions.map(({ event }) => event));

/** Why the board does not answer, where the game's state takes no move. */
export function whyDeaf(chart: ChartState, active: string, language: Language): string {
  const isDeaf = chart.name === 'game' && !eventsTaken(chart, active).includes('reveal');
  return isDeaf ? inspectText[language].deaf(innermost(active)) : '';
}

function outcomeOf(
  { event, before, transitions, changes, cellsChanged }: Handling,
  chart: ChartState,
  language: Language,
): string {
  const t = inspectText[language];
  if (event.type === 'xstate.init') return '';
  if (transitions.length === 0)
    return eventsTaken(chart, before).includes(eventName(event.type))
      ? t.refused
      : t.ignored(innermost(before));
  const isGame = chart.name === 'game';
  if (isGame && event.type === 'new') return t.began;
  if (isGame && event.type === 'restore') return t.restored;
  const told = changes
    .filter(({ name }) => event.type === 'tick' || !NOISE.includes(name))
    .map(({ name, from, to }) =>
      name === 'safeLeft' && to < from
        ? t.opened(Number(from) - Number(to))
        : `${name} ${from} → ${to}`,
    );
  if (told.length > 0 || !isGame) return told.join(', ');
  if (cellsChanged > 0) return t.changed(cellsChanged);
  // The click that resumes takes the panel's remark away, so its row keeps the reason.
  return event.type === 'resume' ? t.onlyResumed(innermost(before)) : t.noMove;
}

export function rowWords(
  handling: Handling,
  chart: ChartState,
  drawn: DrawnMachine | undefined,
  language: Language,
): RowWords {
  const { event, before, after, transitions } = handling;
  return {
    event: [eventName(event.type), event.cell].filter((part) => part !== undefined).join(' '),
    states: before === after ? innermost(after) : `${innermost(before)} → ${innermost(after)}`,
    outcome: outcomeOf(handling, chart, language),
    steps: transitions.map(({ id, guard, actions, target }) => [
      [guard && `[${guard}]`, actions.join(', '), target && `→ ${innermost(target)}`]
        .filter(Boolean)
        .join(' '),
      drawn ? `${drawn.file}:${drawn.lines[id]}` : '',
    ]),
  };
}
