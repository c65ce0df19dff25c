import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface ChartTransition {
  /** Its state's path, and its place among that state's transitions. */
  readonly id: string;
  /** Empty for a transition that is taken as soon as its guard holds. */
  readonly event: string;
  readonly guard: string | undefined;
  /** The target's path; undefined where the machine stays in its state. */
  readonly target: string | undefined;
  readonly actions: readonly string[];
}

export interface ChartState {
  readonly name: string;
  /** Dotted, such as `playing.running`; empty for the machine itself. */
  readonly path: string;
  readonly isInitial: boolean;
  readonly invokes: readonly string[];
  readonly transitions: readonly ChartTransition[];
  readonly children: readonly ChartState[];
}

const pathOf = (node: AnyStateNode): string => node.path.join('.');

function nameOf(named: unknown): string | undefined {
  const { type } = Object(named) as { type?: string };
  return typeof named === 'string' ? named : type;
}

/** XState's own events, by the short names that their config has. */
export const eventName = (type: string): string =>
  type
    .replace(/^xstate\.after\.([^.]+)\..*/, 'after $1')
    .replace(/^xstate\.(done|error)\.actor\..*/, '$1');

const definitionsIn = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...(node.always ?? []),
  ...[...node.transitions.values()].flat(),
];

export const describeTransition = (definition: AnyTransitionDefinition): ChartTransition => ({
  id: `${pathOf(definition.source)}#${definitionsIn(definition.source).indexOf(definition)}`,
  actions: definition.actions
    .flatMap((action) => nameOf(action) ?? [])
    .filter((name) => !name.startsWith('xstate.')),
  event: eventName(definition.eventType),
  guard: nameOf(definition.guard),
  target: definition.target && pathOf(definition.target[0]),
});

const describeState = (node: AnyStateNode): ChartState => ({
  name: node.key,
  path: pathOf(node),
  isInitial: node.parent?.config.initial === node.key,
  invokes: node.invoke.map(({ src }) => String(src)),
  transitions: definitionsIn(node).map(describeTransition),
  children: Object.values(node.states).map(describeState),
});

/** The machine's own definition as plain data, for the inspector panel and the docs. */
export const chartOf = (machine: AnyStateMachine): ChartState => describeState(machine.root);

export const allStates = (state: ChartState): ChartState[] => [
  state,
  ...state.children.flatMap(allStates),
];

export const labelOf = ({ event, guard }: ChartTransition): string =>
  [event || 'always', guard && `[${guard}]`].filter(Boolean).join(' ');

/** The events that a state handles without leaving. */
export const stayingEvents = ({ transitions }: ChartState): string[] => [
  ...new Set(transitions.filter(({ target }) => target === undefined).map(({ event }) => event)),
];

/** The paths of the innermost states in a value such as `{ playing: 'running' }`. */
export function leafPaths(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(Object(value)).flatMap(([name, inner]) => {
    const below = leafPaths(inner);
    return below.length > 0 ? below.map((path) => `${name}.${path}`) : name;
  });
}

export const valuePath = (value: unknown): string => leafPaths(value).join();

/** Whether `path` is that state or one inside it. */
export const isWithin = (path: string, state: string): boolean =>
  state === '' || `${path}.`.startsWith(`${state}.`);
