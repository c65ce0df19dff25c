<script lang="ts">
  import { verdictText } from '#lib/text/coach/verdicts.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { pageKeyOf } from '#lib/ui/kit/shortcut.ts';

  /** `isBrief` leaves the room to a hint. */
  const { isBrief }: { isBrief: boolean } = $props();
  const session = useSession();
  const t = $derived(verdictText[preferences.language]);

  const undo = ({ timeStamp: at }: Event): void => session.gameActor.send({ type: 'undo', at });

  function onkeydown(event: KeyboardEvent): void {
    if (pageKeyOf(event) === 'z' && (event.ctrlKey || event.metaKey)) undo(event);
  }
</script>

<svelte:window {onkeydown} />

<div class={{ brief: isBrief }}>
  <button disabled={!session.snapshot.can({ type: 'undo', at: 0 })} onclick={undo}>
    {t.undo}
  </button>
  <span class="muted">{t.practice}</span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
  }

  span {
    flex: 1 1 7rem;
    font-size: 0.8rem;
    line-height: 1.3;
  }

  @media (max-width: 899px), (max-height: 500px) {
    .brief {
      display: none;
    }
  }
</style>
