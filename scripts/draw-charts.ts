// Lays out each level of each machine with ELK, and finds the line of each transition.
import ELK from 'elkjs/lib/elk.bundled.js';
import type { ElkNode } from 'elkjs';
import ts from 'typescript';
import { allStates, chartOf, type ChartState } from '#lib/inspect/chart.ts';
import {
  arrowsIn,
  levelsOf,
  MOST_SHOWN,
  type Box,
  type Drawing,
  type DrawnMachine,
} from '#lib/inspect/level.ts';
import type { FoundMachine } from './machines.ts';

/** Of the inspector's 14 px type, with a little to spare. */
const LETTER = 7.9;
const LINE = 16;

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.padding': '[top=4,left=4,bottom=4,right=4]',
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.nodeSelfLoop': '12',
  'elk.spacing.edgeLabel': '4',
};

const widest = (texts: readonly string[]): number =>
  Math.ceil(Math.max(...texts.map(({ length }) => length)) * LETTER);

function boxFor({ name, path, children, invokes }: ChartState): ElkNode {
  const size =
    children.length > 0
      ? { width: 236, height: 62 }
      : {
          width: Math.max(96, widest([name, ...invokes.map((actor) => `${actor}...`)]) * 1.1 + 24),
          height: 34 + invokes.length * 22,
        };
  return {
    id: path,
    ...size,
    layoutOptions: { 'elk.layered.edgeRouting.selfLoopDistribution': 'NORTH' },
  };
}

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

async function draw(level: ChartState): Promise<Drawing> {
  const arrows = arrowsIn(level);
  const inner = level.children.toSorted((a, b) => Number(b.isInitial) - Number(a.isInitial));
  const exits = new Set(
    arrows.map(({ to }) => to).filter((to) => !inner.some(({ path }) => path === to)),
  );
  const graph: ElkNode = {
    id: '#',
    layoutOptions: OPTIONS,
    children: [
      ...inner.map(boxFor),
      ...[...exits].map((id) => ({ id, width: widest([id]) + 24, height: 28 })),
    ],
    edges: arrows.map(({ from, to, labels }, index) => {
      const texts = labels.slice(0, MOST_SHOWN).map(({ text }) => text);
      const size =
        from === to || level.path
          ? { width: widest(texts), height: texts.length * LINE }
          : { width: widest([texts.join(', ')]), height: LINE };
      return {
        id: `#${index}`,
        sources: [from],
        targets: [to],
        labels: [{ text: texts[0], ...size }],
      };
    }),
  };
  const laid = await new ELK().layout(graph);
  const { width, height } = boxOf(laid);
  return {
    width,
    height,
    boxes: (laid.children ?? []).map((box) => ({ path: box.id, ...boxOf(box) })),
    arrows: arrows.map((arrow, index) => {
      const { sections = [], labels = [] } = laid.edges?.[index] ?? {};
      const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]);
      return {
        ...arrow,
        points: points.map(({ x, y }) => [Math.round(x), Math.round(y)]),
        label: boxOf(labels[0]),
      };
    }),
  };
}

/** Follows the keys into the chart's config for as far as it is written out in this file. */
function lineOf(config: ts.Node, keys: readonly (string | number)[]): number {
  let node = config;
  for (const key of keys) {
    const value = ts.isPropertyAssignment(node) ? node.initializer : node;
    const inner = ts.isArrayLiteralExpression(value)
      ? value.elements[Number(key)]
      : ts.isObjectLiteralExpression(value) &&
        value.properties.find(({ name }) => name?.getText().replaceAll("'", '') === key);
    if (!inner) break;
    node = inner;
  }
  return config.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

function configIn(node: ts.Node): ts.Node | undefined {
  const isChart = ts.isCallExpression(node) && node.expression.getText().endsWith('createMachine');
  return isChart ? node.arguments[0] : node.forEachChild(configIn);
}

function linesOf({ file, source }: FoundMachine, chart: ChartState): DrawnMachine['lines'] {
  const config = configIn(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  if (!config) return {};
  const lines = allStates(chart).flatMap(({ path, transitions }) => {
    const state = path ? path.split('.').flatMap((name) => ['states', name]) : [];
    return transitions.map(({ id, event }, index) => {
      const place = transitions.slice(0, index).filter((other) => other.event === event).length;
      const owner =
        event === ''
          ? ['always']
          : event.startsWith('after ')
            ? ['after']
            : /^(done|error)$/.test(event)
              ? ['invoke']
              : ['on', event];
      return [id, lineOf(config, [...state, ...owner, place])];
    });
  });
  return Object.fromEntries(lines);
}

export async function drawMachine(found: FoundMachine): Promise<DrawnMachine> {
  const chart = chartOf(found.machine);
  const levels = await Promise.all(
    levelsOf(chart).map(async (level) => [level.path, await draw(level)]),
  );
  return {
    levels: Object.fromEntries(levels),
    file: found.file.split('/').at(-1) ?? '',
    lines: linesOf(found, chart),
  };
}
