// Chooses the numbers to chord by annealing. A walk is rarely at its best all over the board at once, so
// the best set so far takes from it, patch by patch, whatever is no worse. Nothing here reads a clock or
// calls `Math.exp`, so every machine finds the same set.
import { seededRandom, type Random } from '#lib/core/random.ts';
import { ChordSet } from './chord-set.ts';
import type { ChordGraph } from './graph.ts';

/** The chance, in thousandths, that a step may cost one click more: when a round starts, and when it ends. */
const HOT = 50;
const COLD = 6;
/** A round cools in this many stages, and a stage takes at most this many steps for each number. */
const STAGES = 20;
const STAGE_STEPS = 10;
/** Following this many links takes about as long as a step. */
const LINKS_PER_STEP = 32;

/** Flips any number, or moves a chord to a neighbour, or drops one. */
function step(set: ChordSet, graph: ChordGraph, random: Random, heat: number): void {
  let slack = 0;
  while (random(1000) < heat) slack++;
  const count = graph.numbers.length;
  if (random(8) < 5 || set.size === 0) return void set.flip(random(count), slack);
  const from = set.order[random(set.size)];
  const { starts, items } = graph.links;
  const to = items[starts[from] + random(starts[from + 1] - starts[from])];
  if (to < count && !set.has(to)) set.swap(from, to, slack);
  else set.flip(from, slack);
}

/** The nodes on which two sets differ, in patches whose members are at most two links apart. */
function patchesOf({ numbers, links }: ChordGraph, a: ChordSet, b: ChordSet): number[][] {
  const { starts, items } = links;
  const isTaken = new Uint8Array(numbers.length);
  const patches: number[][] = [];
  const differs = (node: number): boolean => a.has(node) !== b.has(node) && !isTaken[node];
  for (let first = 0; first < numbers.length; first++) {
    if (!differs(first)) continue;
    const patch = [first];
    isTaken[first] = 1;
    const take = (node: number): void => {
      if (!differs(node)) return;
      isTaken[node] = 1;
      patch.push(node);
    };
    for (const node of patch) {
      for (let i = starts[node]; i < starts[node + 1]; i++) {
        const near = items[i];
        if (near >= numbers.length) continue;
        take(near);
        for (let j = starts[near]; j < starts[near + 1]; j++) take(items[j]);
      }
    }
    patches.push(patch);
  }
  return patches;
}

function takeBetter(graph: ChordGraph, best: ChordSet, other: ChordSet): void {
  const flipAll = (patch: readonly number[]): void => patch.forEach((node) => best.flip(node));
  for (const patch of patchesOf(graph, best, other)) {
    const before = best.cost;
    flipAll(patch);
    if (best.cost > before) flipAll(patch);
  }
  // Patches that share a chain may only pay together.
  if (other.cost < best.cost) patchesOf(graph, best, other).forEach(flipAll);
}

/** The cells to chord, after about `steps` steps. They cost no more than chording `known` does. */
export function chooseChords(graph: ChordGraph, steps: number, known: readonly number[]): number[] {
  const { numbers } = graph;
  if (numbers.length === 0) return [];
  const random = seededRandom('clicks');
  const [walk, best] = [new ChordSet(graph), new ChordSet(graph)];
  const stageSteps = Math.min(numbers.length * STAGE_STEPS, Math.ceil(steps / STAGES));
  const spent = (stages: number): number =>
    stages * stageSteps + (walk.work + best.work) / LINKS_PER_STEP;
  for (let stage = 0; spent(stage) < steps; stage++) {
    const left = 1 - (stage % STAGES) / (STAGES - 1);
    const heat = Math.round(COLD + (HOT - COLD) * left * left);
    for (let i = 0; i < stageSteps; i++) step(walk, graph, random, heat);
    // A hot walk has little to offer.
    if (left < 0.6) takeBetter(graph, best, walk);
  }
  const knownCells = new Set(known);
  numbers.forEach((cell, node) => walk.has(node) !== knownCells.has(cell) && walk.flip(node));
  const chosen = walk.cost < best.cost ? walk : best;
  return numbers.filter((_, node) => chosen.has(node));
}
