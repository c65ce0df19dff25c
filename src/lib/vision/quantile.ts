// Finds one rank without sorting, by Hoare's selection: a picture asks for a dozen in each cell.

/** Reused, since making a typed array takes longer than selecting in it. */
let scratch = new Float32Array(1024);

function select(count: number, share: number): number {
  if (count === 0) return 0;
  const values = scratch;
  const rank = Math.floor(share * (count - 1));
  for (let low = 0, high = count - 1; low < high;) {
    const pivot = values[rank];
    let up = low;
    let down = high;
    while (up <= down) {
      while (values[up] < pivot) up++;
      while (values[down] > pivot) down--;
      if (up > down) break;
      const value = values[up];
      values[up++] = values[down];
      values[down--] = value;
    }
    if (down < rank) low = up;
    if (rank < up) high = down;
  }
  return values[rank];
}

function makeRoom(count: number): void {
  if (scratch.length < count) scratch = new Float32Array(count);
}

export function quantileOf(values: ArrayLike<number>, share: number): number {
  makeRoom(values.length);
  scratch.set(values);
  return select(values.length, share);
}

/** Of the values at these places. */
export function quantileAt(values: Float32Array, places: Int32Array, share: number): number {
  makeRoom(places.length);
  for (let index = 0; index < places.length; index++) scratch[index] = values[places[index]];
  return select(places.length, share);
}
