import { routePath } from './route.ts';
import { onMount } from 'svelte';
import { afterNavigate, replaceState } from '$app/navigation';
import { boardLinkWarning } from '#lib/formats/board-link.ts';
import { GAME_PARAMS, gameLinkOf } from '#lib/formats/play-link.ts';
import type { Session } from './session.svelte.ts';
import { warn } from './notices.svelte.ts';

/** Takes parameters out of the address bar once they no longer describe the page. */
export function dropParams(names: readonly string[], dropsFragment = false): void {
  const url = new URL(location.href);
  for (const name of names) if (url.searchParams.has(name)) url.searchParams.delete(name);
  if (dropsFragment) url.hash = '';
  if (url.href === location.href) return;
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is the current address
  replaceState(url, {});
}

const showsBoard = (): boolean => routePath() === '/' || routePath() === '/console';

/** A board link that is cut off still opens, so its game begins with a warning. */
const warnOfLink = (link?: string): void =>
  warn(link === gameLinkOf(location) ? boardLinkWarning(new URLSearchParams(link)) : undefined);

/** Keeps the address and the game in step. Call it while the root layout is set up. */
export function followAddress(session: Session): void {
  const follow = (): void =>
    session.appActor.send({ type: 'navigate', link: showsBoard() ? gameLinkOf(location) : null });

  afterNavigate(({ type, from, to }) => {
    // Going back to a link that began an earlier game must not replace the one under way.
    const isBack = type === 'popstate' && showsBoard() && session.isReady;
    // Another challenge pasted into the address bar arrives in the same way, but from this page.
    if (isBack && gameLinkOf(location) !== session.game.header.link) {
      dropParams(GAME_PARAMS, from?.route.id !== to?.route.id);
    }
    follow();
  });

  onMount(() => {
    const { unsubscribe } = session.gameActor.on('began', () => {
      warnOfLink(session.gameActor.getSnapshot().context.header.link);
      // While the app is opening, the game that it resumes comes before the address is read.
      const isChosen = session.appActor.getSnapshot().matches('ready');
      const { link } = session.gameActor.getSnapshot().context.header;
      if (isChosen && link !== gameLinkOf(location) && showsBoard()) dropParams(GAME_PARAMS, true);
    });
    addEventListener('hashchange', follow);
    return () => {
      unsubscribe();
      removeEventListener('hashchange', follow);
    };
  });
}
