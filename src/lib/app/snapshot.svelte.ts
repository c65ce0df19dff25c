import { useSelector } from '@xstate/svelte';
import { onDestroy } from 'svelte';
import type { AnyActorRef, SnapshotFrom } from 'xstate';

/** An actor's snapshot as a rune. Call it while a component is set up. */
export function useSnapshot<Actor extends AnyActorRef>(
  actor: Actor,
): { readonly current: SnapshotFrom<Actor> } {
  let current: SnapshotFrom<Actor> = $state.raw(actor.getSnapshot());
  onDestroy(
    useSelector(actor, (snapshot) => snapshot).subscribe(
      (next) => (current = next as SnapshotFrom<Actor>),
    ),
  );
  return {
    get current() {
      return current;
    },
  };
}
