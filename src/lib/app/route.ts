import { page } from '$app/state';

/** A page's address, such as `/stats`. A route's id also names its group, which no address shows. */
export const routePath = (id: string | null = page.route.id): string | null =>
  id && (id.replace(/\/\(\w+\)/, '') || '/');
