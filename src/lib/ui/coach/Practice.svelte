<script lang="ts">
  import { verdictText } from '#lib/text/coach/verdicts.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { pageKeyOf } from '../kit/shortcut.ts';

  const session = useSession();
  const t = $derived(verdictText[preferences.language]);

  const undo = ({ timeStamp: at }: Event): void => session.gameActor.send({ type: 'undo', at });

  function onkeydown(event: KeyboardEvent): void {
    if (pageKeyOf(event) === 'z' && (event.ctrlKey || event.metaKey)) undo(event);
  }
</script>

<svelte:window {onkeydown} />

<div class="row centred">
  <button disabled={!session.snapshot.can({ type: 'undo', at: 0 })} onclick={undo}>
    {t.undo}
  </button>
  <span class="muted">{t.practice}</span>
</div>
