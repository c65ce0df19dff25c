import { allStates, chartOf, labelOf, stayingEvents, type ChartState } from '#lib/machine/chart.ts';
import { gameMachine } from '#lib/machine/game.ts';

export const CHART_DOC = 'docs/inspector.md';

const idOf = (path: string): string => path.replaceAll('.', '_') || 'game';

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
  return inner.length > 0
    ? [`state ${id} {`, ...inner.map((line) => `  ${line}`), '}']
    : [`state "${state.name}" as ${id}`, ...notes.map((note) => `${id} : ${note}`)];
}

function mermaid(): string {
  const root = chartOf(gameMachine);
  const arrows = allStates(root).flatMap(({ path, transitions }) =>
    transitions.flatMap((transition) => {
      if (transition.target === undefined) return [];
      const [from, note] = path ? [idOf(path), ''] : ['[*]', ' (from any state)'];
      return `${from} --> ${idOf(transition.target)} : ${labelOf(transition)}${note}`;
    }),
  );
  const lines = [...root.children.flatMap(declare), ...arrows];
  return ['```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```'].join('\n');
}

/** The doc, with its diagram drawn afresh from the machine. */
export const withFreshChart = (doc: string): string => doc.replace(/```mermaid.*?```/s, mermaid);
