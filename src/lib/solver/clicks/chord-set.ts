// A choice of numbers to chord. Its cost is the chords, the flags that they need, a click to start each
// chain of linked nodes, and a click for each single that no chord reaches. An opening is always in a chain.
import type { ChordGraph } from './graph.ts';

export class ChordSet {
  /** In clicks, without the flags that the goal asks for. */
  cost: number;
  /** How many links have been followed, which is what takes the time on a large board. */
  work = 0;
  /** The chosen nodes are the first `size` of `order`. */
  size = 0;
  readonly order: Int32Array;
  readonly #graph: ChordGraph;
  readonly #places: Int32Array;
  readonly #isIn: Uint8Array;
  /** How many chosen chords need each flag, and reach each single. */
  readonly #needed: Uint8Array;
  readonly #reached: Uint8Array;
  /** How many of each node's links lead to a node that is in. */
  readonly #linked: Int32Array;
  readonly #seen: Int32Array;
  readonly #queue: Int32Array;
  #stamp = 0;

  constructor(graph: ChordGraph) {
    const { numbers, links } = graph;
    this.#graph = graph;
    this.cost = graph.openings.length + graph.singles.length;
    this.order = Int32Array.from(numbers.keys());
    this.#places = this.order.slice();
    this.#isIn = new Uint8Array(links.range).fill(1, numbers.length);
    this.#needed = new Uint8Array(graph.needs.range);
    this.#reached = new Uint8Array(graph.reaches.range);
    this.#linked = new Int32Array(links.range);
    this.#seen = new Int32Array(links.range);
    this.#queue = new Int32Array(links.range);
    for (const node of links.items.subarray(links.starts[numbers.length])) this.#linked[node]++;
  }

  has(node: number): boolean {
    return this.#isIn[node] === 1;
  }

  /** Adds or drops a chord, unless that would raise the cost by more than `slack`. */
  flip(node: number, slack = Infinity): boolean {
    const isIn = this.has(node);
    const own = this.#ownCost(node);
    const linked = this.#linked[node];
    // Most changes fail even at best, and then no chain need be followed.
    if ((isIn ? Math.min(linked, 1) - 1 - own : own + 1 - linked) > slack) return false;
    const added = own + 1 - this.#chainsBeside(node);
    const change = isIn ? -added : added;
    if (change > slack) return false;
    this.#toggle(node);
    this.cost += change;
    return true;
  }

  /** Drops one chord for another, unless that would raise the cost by more than `slack`. */
  swap(from: number, to: number, slack: number): void {
    const dropped = this.#ownCost(from);
    this.#toggle(from);
    const own = this.#ownCost(to) - dropped;
    if (own + Math.min(this.#linked[from], 1) - this.#linked[to] <= slack) {
      const joined = own - this.#chainsBeside(to);
      const change = joined > slack ? joined : joined + this.#chainsBeside(from);
      if (change <= slack) {
        this.#toggle(to);
        this.cost += change;
        return;
      }
    }
    this.#toggle(from);
  }

  /** The chord and the flags that only it needs, less the singles that only it reaches. */
  #ownCost(node: number): number {
    const { needs, reaches } = this.#graph;
    const alone = this.#isIn[node];
    let cost = 1;
    for (let i = needs.starts[node], end = needs.starts[node + 1]; i < end; i++) {
      cost += +(this.#needed[needs.items[i]] === alone);
    }
    for (let i = reaches.starts[node], end = reaches.starts[node + 1]; i < end; i++) {
      cost -= +(this.#reached[reaches.items[i]] === alone);
    }
    return cost;
  }

  /** How many chains the node would join, if it were not in one itself. */
  #chainsBeside(node: number): number {
    let left = this.#linked[node];
    if (left < 2) return left;
    const { starts, items } = this.#graph.links;
    const isIn = this.#isIn;
    const seen = this.#seen;
    const queue = this.#queue;
    const sought = ++this.#stamp;
    const found = ++this.#stamp;
    for (let i = starts[node]; i < starts[node + 1]; i++) seen[items[i]] = sought;
    seen[node] = found;
    let chains = 0;
    for (let i = starts[node]; left > 0; i++) {
      if (!isIn[items[i]] || seen[items[i]] === found) continue;
      chains++;
      left--;
      seen[items[i]] = found;
      queue[0] = items[i];
      for (let head = 0, tail = 1; head < tail && left > 0; head++) {
        const first = starts[queue[head]];
        const end = starts[queue[head] + 1];
        this.work += end - first;
        for (let j = first; j < end; j++) {
          const next = items[j];
          if (!isIn[next] || seen[next] === found) continue;
          if (seen[next] === sought) left--;
          seen[next] = found;
          queue[tail++] = next;
        }
      }
    }
    return chains;
  }

  #toggle(node: number): void {
    const { needs, reaches, links } = this.#graph;
    const by = this.has(node) ? -1 : 1;
    this.#isIn[node] += by;
    for (let i = needs.starts[node], end = needs.starts[node + 1]; i < end; i++) {
      this.#needed[needs.items[i]] += by;
    }
    for (let i = reaches.starts[node], end = reaches.starts[node + 1]; i < end; i++) {
      this.#reached[reaches.items[i]] += by;
    }
    for (let i = links.starts[node], end = links.starts[node + 1]; i < end; i++) {
      this.#linked[links.items[i]] += by;
    }
    const edge = by > 0 ? this.size++ : --this.size;
    const other = this.order[edge];
    this.order[this.#places[node]] = other;
    this.#places[other] = this.#places[node];
    this.order[edge] = node;
    this.#places[node] = edge;
  }
}
