import { replaceState } from '$app/navigation';

/** Takes parameters out of the address bar once they no longer describe the page. */
export function dropParams(names: readonly string[]): void {
  const url = new URL(location.href);
  if (!names.some((name) => url.searchParams.has(name))) return;
  for (const name of names) url.searchParams.delete(name);
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is the current address
  replaceState(url, {});
}
