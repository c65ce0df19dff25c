<script lang="ts">
  import { cellCount } from '#lib/core/grid.ts';
  import { PRESETS, specOf } from '#lib/core/spec.ts';
  import { beginNow } from '#lib/machine/beginning.ts';
  import { dealingText } from '#lib/text/dealing.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { useSession } from '../shell/session.svelte.ts';

  /** A deal that is done sooner shows nothing, so that nothing flickers. */
  const QUIET_MS = 250;
  /** A density at which a deal is quick. */
  const EASY_DENSITY = 0.3;

  const session = useSession();
  const { send } = session.actor;
  const t = $derived(dealingText[preferences.language]);
  const { board, progress, grade } = $derived(session.game);
  const isDealing = $derived(session.snapshot.matches({ idle: 'dealing' }));
  const hasFailed = $derived(session.snapshot.matches({ idle: 'failed' }));
  const fewer = $derived(Math.floor(Math.min(board.mines * 0.8, cellCount(board) * EASY_DENSITY)));
  let isSlow = $state(false);

  $effect(() => {
    isSlow = false;
    const waiting = isDealing ? setTimeout(() => (isSlow = true), QUIET_MS) : undefined;
    return () => clearTimeout(waiting);
  });
</script>

{#if hasFailed}
  <div class="card" role="alert">
    <p>{t.failed}</p>
    <div class="row centred">
      <button
        class="primary"
        onclick={() => session.newGame({ board: { ...specOf(board), mines: fewer } })}
      >
        {t.fewer(fewer)}
      </button>
      <button onclick={() => send({ type: 'retry', ...beginNow() })}>{t.retry}</button>
      <button onclick={() => session.newGame({ noGuess: false })}>{t.ordinary}</button>
    </div>
  </div>
{:else if isDealing && isSlow}
  <div class="card" role="status">
    <label>{t.dealing}<progress value={progress}></progress></label>
    <button onclick={({ timeStamp }) => send({ type: 'cancel', at: timeStamp })}>
      {shellText[preferences.language].cancel}
    </button>
  </div>
{:else if grade && session.state === 'playing'}
  <p class={['muted', { large: cellCount(board) > cellCount(PRESETS.intermediate) }]}>
    {t.graded(t.grades[grade])}
  </p>
{/if}

<style>
  /* Over the board, which has nothing to show yet and may fill the screen. */
  .card {
    position: fixed;
    z-index: 1;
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

  /* On a phone such a board fills the screen, and the line would lie under the tap switch. */
  @media (max-width: 600px) {
    .large {
      display: none;
    }
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
