/** Which games Overview and Details are about. */
export interface Chosen {
  readonly kind?: string;
  readonly source?: 'here' | 'imported';
  readonly withAssisted?: boolean;
  readonly path?: 'with' | 'without';
}

let current: Chosen = $state.raw({});

/** It outlives the page, so that it holds across the tabs and a claim can set it. */
export const chosen = {
  get current(): Chosen {
    return current;
  },
  set current(next: Chosen) {
    current = next;
  },
};
