import { replaceState } from '$app/navigation';

/** Takes parameters out of the address bar once they no longer describe the page. */
export function dropParams(names: readonly string[], dropsFragment = false): void {
  const url = new URL(location.href);
  for (const name of names) if (url.searchParams.has(name)) url.searchParams.delete(name);
  if (dropsFragment) url.hash = '';
  if (url.href === location.href) return;
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is the current address
  replaceState(url, {});
}
