import { readFileSync } from 'node:fs';
import type { AnyStateMachine } from 'xstate';
import { allStates, chartOf, labelOf, stayingEvents, type ChartState } from '#lib/inspect/chart.ts';
import { arrowsIn, MOST_SHOWN } from '#lib/inspect/level.ts';
import { findMachines } from './machines.ts';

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
  return ['```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```'].join('\n');
}

/** The top states alone. */
function outline(machine: AnyStateMachine): string {
  const root = chartOf(machine);
  const arrows = arrowsIn(root).map(
    ({ from, to, labels }) =>
      `${from} --> ${to} : ${labels
        .slice(0, MOST_SHOWN)
        .map(({ text }) => text)
        .join(', ')}`,
  );
  const lines = ['direction LR', `[*] --> ${machine.config.initial}`, ...arrows];
  return ['```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```'].join('\n');
}

const INTRODUCTION = `# The statecharts

\`npm run docs:chart\` writes this page from the machines, and a test fails when it is stale.
[Architecture](architecture.md#actors) shows how they fit together. Events that are listed inside a state are taken without leaving it.`;

/** What each file that holds a diagram should now say. */
export async function freshDocs(): Promise<Record<string, string>> {
  const machines = await findMachines();
  const sections = machines.flatMap(({ machine, file, about }) => [
    `## ${machine.id}`,
    `[\`${file}\`](../${file}). ${about}`.trim(),
    mermaid(machine),
  ]);
  const readmes = ['README.md', 'README.zh-CN.md'].map((file) => [
    file,
    readFileSync(file, 'utf8').replace(/```mermaid.*?```/s, outline(machines[0].machine)),
  ]);
  return {
    'docs/statecharts.md': `${[INTRODUCTION, ...sections].join('\n\n')}\n`,
    ...Object.fromEntries(readmes),
  };
}
