// Stacks the states as nested boxes, and routes each transition down a lane on their right.
import { labelOf, stayingEvents, type ChartState } from '#lib/inspect/chart.ts';

export interface Box {
  readonly state: ChartState;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly lines: { readonly y: number; readonly text: string; readonly leaves: boolean }[];
  bottom: number;
}

export interface Drawing {
  readonly boxes: readonly Box[];
  readonly arrows: readonly { readonly from: string; readonly path: string }[];
  readonly width: number;
  readonly height: number;
}

const INDENT = 10;
export const TITLE = 20;
const BOX_WIDTH = 310;
const LINE = 13;
const GAP = 5;
const LANE = 14;

const LETTERS_PER_LINE = 50;

function wrapped(label: string, names: readonly string[]): string[] {
  const lines = names.length > 0 ? [`${label}:`] : [];
  for (const [index, name] of names.entries()) {
    const word = index < names.length - 1 ? `${name},` : name;
    if (lines[lines.length - 1].length + word.length < LETTERS_PER_LINE)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function drawChart(root: ChartState, words: { invokes: string; stays: string }): Drawing {
  const boxes: Box[] = [];
  const exits: { from: Box; y: number; target: string }[] = [];

  function place(state: ChartState, depth: number, top: number): number {
    const left = 1 + depth * INDENT;
    const box: Box = { state, left, top, right: BOX_WIDTH - left, lines: [], bottom: 0 };
    boxes.push(box);
    let y = top + TITLE;
    const notes = [
      ...wrapped(words.invokes, state.invokes),
      ...wrapped(words.stays, stayingEvents(state)),
    ];
    for (const text of notes) box.lines.push({ y: (y += LINE) - GAP, text, leaves: false });
    for (const transition of state.transitions) {
      if (transition.target === undefined) continue;
      box.lines.push({ y: (y += LINE) - GAP, text: labelOf(transition), leaves: true });
      exits.push({ from: box, y: y - GAP - 3, target: transition.target });
    }
    for (const child of state.children) y = place(child, depth + 1, y + GAP);
    return (box.bottom = y + (state.children.length > 0 ? GAP : 2));
  }
  const height = place(root, 0, 1) + 1;

  // Arrows to one state share a lane, so they merge instead of crossing.
  const targets = boxes.filter(({ state }) => exits.some(({ target }) => target === state.path));
  const arrows = targets.flatMap((to, lane) => {
    const x = BOX_WIDTH + (lane + 1) * LANE;
    const end = to.top + TITLE / 2;
    return exits
      .filter(({ target }) => target === to.state.path)
      .map(({ from, y }) => ({
        from: from.state.path,
        path: `M${from.right - 4} ${y}H${x}V${end}H${to.right}m6-3-6 3 6 3`,
      }));
  });
  return { boxes, arrows, height, width: BOX_WIDTH + (targets.length + 1) * LANE };
}
