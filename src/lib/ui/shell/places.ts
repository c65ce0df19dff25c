import type { shellText } from '#lib/text/shell.ts';

export type PageName = keyof typeof shellText.en.pages;

export const PATHS = {
  play: '/',
  help: '/help/',
  train: '/train/',
  learn: '/learn/',
  daily: '/daily/',
  history: '/history/',
  stats: '/stats/',
  files: '/files/',
  position: '/position/',
  settings: '/settings/',
  console: '/console/',
  inspect: '/?inspect',
} as const satisfies Record<PageName, string>;

/** The five places. Each opens on its first page, and shows tabs where it has several. */
export const PLACES = [
  { name: 'play', icon: 'board', pages: ['play'] },
  { name: 'train', icon: 'train', pages: ['train', 'learn'] },
  { name: 'daily', icon: 'daily', pages: ['daily'] },
  { name: 'analyse', icon: 'analyse', pages: ['position'] },
  { name: 'progress', icon: 'progress', pages: ['stats', 'history'] },
] as const;

export type Place = (typeof PLACES)[number];

export const isAt = (name: PageName, route: string | null): boolean =>
  PATHS[name] === route || PATHS[name] === `${route}/`;

/** A replay is reached from the history, and belongs with it. */
export const placeOf = (route: string | null): Place | undefined =>
  PLACES.find(({ pages }) =>
    pages.some((name) => isAt(name, route === '/replay' ? '/history' : route)),
  );
