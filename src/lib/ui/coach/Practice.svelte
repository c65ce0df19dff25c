<script lang="ts">
  import { verdictText } from '#lib/text/coach/verdicts.ts';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { useSession } from '../shell/session.svelte.ts';

  const session = useSession();
  const t = $derived(verdictText[preferences.language]);

  const undo = ({ timeStamp: at }: Event): void => session.actor.send({ type: 'undo', at });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'z' && (event.ctrlKey || event.metaKey)) undo(event);
  }
</script>

<svelte:window {onkeydown} />

<div class="row centred">
  <button disabled={session.state !== 'playing' || session.isPaused} onclick={undo}>
    {t.undo}
  </button>
  <span class="muted">{t.practice}</span>
</div>
