const LONGEST_RUN_MS = 30;
let restedAt = 0;

/** Awaited inside a long loop, it lets the page answer input and paint every so often. */
export async function yieldToPage(): Promise<void> {
  if (performance.now() - restedAt < LONGEST_RUN_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  restedAt = performance.now();
}
