import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface ChartTransition {
  /** Empty for a transition that is taken as soon as its guard holds. */
  readonly event: string;
  readonly guard: string | undefined;
  /** The target's path; undefined where the machine stays in its state. */
  readonly target: string | undefined;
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

function guardName(guard: unknown): string | undefined {
  const { type } = Object(guard) as { type?: string };
  return typeof guard === 'string' ? guard : type;
}

/** XState's own events, by the short names that their config has. */
export const eventName = (type: string): string =>
  type
    .replace(/^xstate\.after\.([^.]+)\..*/, 'after $1')
    .replace(/^xstate\.(done|error)\.actor\..*/, '$1');

const describeTransition = (definition: AnyTransitionDefinition): ChartTransition => ({
  event: eventName(definition.eventType),
  guard: guardName(definition.guard),
  target: definition.target && pathOf(definition.target[0]),
});

const describeState = (node: AnyStateNode): ChartState => ({
  name: node.key,
  path: pathOf(node),
  isInitial: node.parent?.config.initial === node.key,
  invokes: node.invoke.map(({ src }) => String(src)),
  transitions: [...(node.always ?? []), ...[...node.transitions.values()].flat()].map(
    describeTransition,
  ),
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

/** A state value such as `{ playing: 'running' }` as a path. */
export const valuePath = (value: unknown): string =>
  typeof value === 'object' && value !== null
    ? Object.entries(value)
        .map(([name, inner]) => `${name}.${valuePath(inner)}`)
        .join()
    : String(value);
