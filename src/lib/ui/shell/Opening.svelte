<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { openingText } from '#lib/text/opening.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Face from '../art/Face.svelte';

  const session = useSession();
  const { send } = session.appActor;
  const t = $derived(openingText[preferences.language]);
  const reason = $derived(
    session.app.matches({ opening: 'failed' })
      ? 'failed'
      : (['slow', 'elsewhere'] as const).find((resuming) =>
          session.app.matches({ opening: { resuming } }),
        ),
  );
</script>

<!-- Stands where the game will be, and says why if it is not there at once. -->
<div class="opening centred">
  {#if reason}
    <Face mood={reason === 'failed' ? 'crying' : 'puzzled'} />
    <p><b>{t[reason]}</b></p>
    <div class="row centred">
      {#if session.app.can({ type: 'retry' })}
        <button class="primary" onclick={() => send({ type: 'retry' })}>
          {shellText[preferences.language].retry}
        </button>
      {/if}
      <button onclick={() => send({ type: 'skip' })}>{t.skip}</button>
    </div>
    <p class="muted">{t.kept}</p>
  {/if}
</div>

<style>
  .opening {
    --face: 72px;
    display: grid;
    justify-items: center;
    align-content: center;
    gap: var(--space-m);
    padding: var(--space-l);
  }

  p {
    max-width: 24rem;
    margin: 0;
  }
</style>
