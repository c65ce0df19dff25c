import { onMount } from 'svelte';
import { afterNavigate } from '$app/navigation';
import { draftCode, type Draft } from '#lib/formats/draft.ts';
import { makePositionCode, parsePositionCode, POSITION_MARK } from '#lib/formats/position-link.ts';
import { dropParams } from '#lib/app/address.ts';
import { notices } from '#lib/app/notices.svelte.ts';
import { pictureActor } from '#lib/app/picture.ts';
import { sketch } from '#lib/app/sketch.svelte.ts';

/** Opens the position in the address, and takes it out once it is edited. Call it as the page is set up. */
export function followPositionLink(): void {
  /** What the editor held when the link was last read. */
  let linked: Draft | undefined = $state.raw();

  function follow(): void {
    sketch.restore();
    if (!location.hash.startsWith(POSITION_MARK)) return;
    try {
      const position = parsePositionCode(location.hash.slice(POSITION_MARK.length));
      notices.dismiss('problem');
      pictureActor.send({ type: 'cancel' });
      if (makePositionCode(position) !== draftCode(sketch.draft)) sketch.open(position);
      else sketch.send({ type: 'resume' });
    } catch (error) {
      notices.report(error, 'link');
    }
    linked = sketch.draft;
  }

  afterNavigate(follow);
  onMount(() => {
    sketch.restore();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  });

  $effect(() => {
    if (!linked || linked === sketch.draft) return;
    linked = undefined;
    dropParams([], true);
  });
}
