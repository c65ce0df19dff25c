import { CalendarCheck, GraduationCap, Grid2x2, ScanSearch, TrendingUp } from 'lucide';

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
} as const;

type PageName = keyof typeof PATHS;

/** The five places. Each opens on its first page. */
export const PLACES = [
  { name: 'play', icon: Grid2x2, pages: ['play'] },
  { name: 'train', icon: GraduationCap, pages: ['train', 'learn'] },
  { name: 'daily', icon: CalendarCheck, pages: ['daily'] },
  { name: 'analyse', icon: ScanSearch, pages: ['position'] },
  { name: 'progress', icon: TrendingUp, pages: ['stats', 'history'] },
] as const;

export type Place = (typeof PLACES)[number];

export const isAt = (name: PageName, route: string | null): boolean =>
  PATHS[name] === route || PATHS[name] === `${route}/`;

/** A replay is reached from the history, and belongs with it. */
export const placeForRoute = (route: string | null): Place | undefined =>
  PLACES.find(({ pages }) =>
    pages.some((name) => isAt(name, route === '/replay' ? '/history' : route)),
  );
