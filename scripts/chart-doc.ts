import { allStates, chartOf, labelOf, stayingEvents, type ChartState } from '#lib/inspect/chart.ts';
import { appMachine } from '#lib/machine/app.ts';
import { pictureMachine } from '#lib/machine/picture.ts';
import { inboxMachine } from '#lib/machine/inbox.ts';
import { hintMachine } from '#lib/machine/hint.ts';
import { puzzleMachine } from '#lib/machine/puzzle.ts';
import { replayMachine } from '#lib/machine/replay.ts';
import { requestMachine } from '#lib/machine/request.ts';
import { reviewerMachine } from '#lib/machine/reviewer.ts';
import { rushMachine } from '#lib/machine/rush.ts';
import { saverMachine } from '#lib/machine/saver.ts';
import { sprintMachine } from '#lib/machine/sprint.ts';
import type { AnyStateMachine } from 'xstate';
import { gameMachine } from '#lib/machine/game.ts';

export const CHART_DOC = 'docs/statecharts.md';

const idOf = (path: string): string => path.replaceAll('.', '_');

function declare(state: ChartState): string[] {
  const id = idOf(state.path);
  const notes = [
    ...state.invokes.map((actor) => `invokes ${actor}`),
    ...[stayingEvents(state).join(', ')].filter(Boolean),
  ];
  const inner = state.children.flatMap((child) => [
    ...declare(child),
    ...(child.isInitial ? [`[*] --> ${idOf(child.path)}`] : []),
  ]);
  const noted = notes.length > 0 ? [`note right of ${id} : ${notes.join('; ')}`] : [];
  return inner.length > 0
    ? [`state "${state.name}" as ${id} {`, ...inner.map((line) => `  ${line}`), '}', ...noted]
    : [`state "${state.name}" as ${id}`, ...notes.map((note) => `${id} : ${note}`)];
}

function mermaid(machine: AnyStateMachine): string {
  const root = chartOf(machine);
  const arrows = allStates(root).flatMap(({ path, transitions }) =>
    transitions.flatMap((transition) => {
      if (transition.target === undefined) return [];
      return `${idOf(path) || 'anywhere'} --> ${idOf(transition.target)} : ${labelOf(transition)}`;
    }),
  );
  const anywhere = stayingEvents(root).join(', ');
  const lines = [
    ...(root.transitions.length > 0 ? ['state "in any state" as anywhere'] : []),
    ...(anywhere ? [`anywhere : ${anywhere}`] : []),
    ...root.children.flatMap(declare),
    ...root.children
      .filter(({ isInitial }) => isInitial)
      .map(({ path }) => `[*] --> ${idOf(path)}`),
    ...arrows,
  ];
  return [
    '```mermaid',
    'stateDiagram-v2',
    `  %% ${root.name}`,
    ...lines.map((line) => `  ${line}`),
    '```',
  ].join('\n');
}

const MACHINES: Record<string, AnyStateMachine> = {
  game: gameMachine,
  app: appMachine,
  saver: saverMachine,
  hint: hintMachine,
  inbox: inboxMachine,
  puzzle: puzzleMachine,
  rush: rushMachine,
  sprint: sprintMachine,
  replay: replayMachine,
  reviewer: reviewerMachine,
  request: requestMachine,
  picture: pictureMachine,
};

/** The doc, with each diagram drawn afresh from the machine that its comment names. */
export const withFreshChart = (doc: string): string =>
  doc.replace(/```mermaid.*?%% (\w+).*?```/gs, (_, name: string) => mermaid(MACHINES[name]));
