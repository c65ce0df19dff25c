// A record's `trace` is a flat list of fours: time, x and y as steps from the sample before, which
// compress well, then the buttons held (1 left, 2 right, 4 middle).

export interface Sample {
  readonly time: number;
  /** In cells from the board's top left corner. */
  readonly x: number;
  readonly y: number;
  readonly buttons: number;
}

export const MOST_SAMPLES = 50_000;
const STEPS_PER_CELL = 16;
/** Between presses the pointer is sampled no more often than this. */
const SAMPLE_MS = 30;

export function samplesOf(trace: readonly number[]): Sample[] {
  const samples: Sample[] = [];
  for (let i = 0, time = 0, x = 0, y = 0; i < trace.length; i += 4) {
    time += trace[i];
    x += trace[i + 1];
    y += trace[i + 2];
    samples.push({ time, x: x / STEPS_PER_CELL, y: y / STEPS_PER_CELL, buttons: trace[i + 3] });
  }
  return samples;
}

export class TraceRecorder {
  readonly trace: number[];
  #last: Sample;

  constructor(trace: readonly number[] = []) {
    this.trace = [...trace];
    this.#last = samplesOf(trace).at(-1) ?? { time: 0, x: 0, y: 0, buttons: 0 };
  }

  add(sample: Sample): void {
    const last = this.#last;
    const time = Math.max(last.time, sample.time);
    if (sample.buttons === last.buttons && time - last.time < SAMPLE_MS) return;
    if (this.trace.length >= MOST_SAMPLES * 4) return;
    const step = (axis: 'x' | 'y'): number =>
      (Math.floor(sample[axis] * STEPS_PER_CELL) - Math.floor(last[axis] * STEPS_PER_CELL)) | 0;
    this.trace.push(time - last.time, step('x'), step('y'), sample.buttons);
    this.#last = { ...sample, time };
  }
}
