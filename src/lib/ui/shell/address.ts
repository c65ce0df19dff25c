import { onMount } from 'svelte';
import { afterNavigate, replaceState } from '$app/navigation';
import { GAME_PARAMS, gameLinkOf } from '#lib/formats/play-link.ts';
import type { Session } from './session.svelte.ts';

/** Takes parameters out of the address bar once they no longer describe the page. */
export function dropParams(names: readonly string[], dropsFragment = false): void {
  const url = new URL(location.href);
  for (const name of names) if (url.searchParams.has(name)) url.searchParams.delete(name);
  if (dropsFragment) url.hash = '';
  if (url.href === location.href) return;
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is the current address
  replaceState(url, {});
}

/** Keeps the address and the game in step, on a page that shows the game. Call it while that is set up. */
export function followGameLinks(session: Session): void {
  const follow = (): void => void session.open(gameLinkOf(location));

  afterNavigate(({ type, from, to }) => {
    // Going back to a link that began an earlier game must not replace the one under way.
    const isStale =
      type === 'popstate' && session.isReady && gameLinkOf(location) !== session.game.link;
    // Another challenge pasted into the address bar arrives in the same way, but from this page.
    if (isStale) dropParams(GAME_PARAMS, from?.route.id !== to?.route.id);
    follow();
  });

  onMount(() => {
    let { id } = session.game;
    const { unsubscribe } = session.actor.subscribe(({ context }) => {
      if (id && id !== context.id && !context.link) dropParams(GAME_PARAMS, true);
      id = context.id;
    });
    addEventListener('hashchange', follow);
    return () => {
      unsubscribe();
      removeEventListener('hashchange', follow);
    };
  });
}
