<script lang="ts">
  import { cellCount } from '#lib/core/grid.ts';
  import { specOf } from '#lib/core/spec.ts';
  import { beginNow } from '#lib/machine/game-events.ts';
  import { undealtReason } from '#lib/machine/game.ts';
  import { dealingText } from '#lib/text/dealing.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';

  /** A density at which a deal is quick. */
  const EASY_DENSITY = 0.3;

  const { hasLine }: { hasLine: boolean } = $props();
  const session = useSession();
  const { send } = session.gameActor;
  const t = $derived(dealingText[preferences.language]);
  const { board } = $derived(session.game);
  const { progress, grade } = $derived(session.game.dealing);
  const reason = $derived(undealtReason(session.snapshot));
  const { cancel, retry } = $derived(shellText[preferences.language]);
  const fewer = $derived(Math.floor(Math.min(board.mines * 0.8, cellCount(board) * EASY_DENSITY)));
</script>

{#if reason}
  <div class="card" role={reason === 'cancelled' ? 'status' : 'alert'}>
    <p>{t[reason]}</p>
    <div class="row centred">
      {#if reason !== 'error'}
        <button
          class={{ primary: reason === 'failed' }}
          onclick={() => session.newGame({ board: { ...specOf(board), mines: fewer } })}
        >
          {t.fewer(fewer)}
        </button>
      {/if}
      <button
        class={{ primary: reason !== 'failed' }}
        onclick={() => send({ type: 'retry', ...beginNow() })}
      >
        {reason === 'cancelled' ? t.dealAgain : retry}
      </button>
      <button onclick={() => session.newGame({ noGuess: false })}>{t.ordinary}</button>
    </div>
  </div>
{:else if session.snapshot.hasTag('dealing')}
  <div class="card waiting" role="status">
    <label>{t.dealing}<progress value={progress}></progress></label>
    <button onclick={({ timeStamp }) => send({ type: 'cancel', at: timeStamp })}>{cancel}</button>
  </div>
{:else if grade && hasLine && session.state === 'playing'}
  <p class="muted spare">{t.graded(t.grades[grade])}</p>
{/if}

<style>
  /* Over the board, which has nothing to show yet and may fill the screen. */
  .card {
    position: fixed;
    z-index: 2;
    top: 40%;
    left: 50%;
    display: grid;
    justify-items: center;
    gap: 0.75rem;
    width: max-content;
    max-width: min(30rem, 100% - 2rem);
    padding: 1rem 1.25rem;
    border-color: var(--line);
    translate: -50% -50%;
  }

  /* Most deals are done before this would show. */
  .waiting {
    animation: wait 0.25s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }

  p {
    margin: 0;
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
