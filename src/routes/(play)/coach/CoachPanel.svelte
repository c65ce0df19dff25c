<script lang="ts">
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import HintPanel from './HintPanel.svelte';
  import DailyResult from './DailyResult.svelte';
  import Challenge from './Challenge.svelte';
  import { useSession } from '#lib/app/session.svelte.ts';
  import Result from './Result.svelte';
  import '#lib/ui/coach/panel.css';
  import '#lib/ui/kit/content.css';

  interface Props {
    isNewBest: boolean;
    /** Whether the hints have their place on the screen. */
    isCoached: boolean;
    onlight: (lighting: Lighting | undefined) => void;
    onresume: () => void;
  }

  const props: Props = $props();
  const { isNewBest, isCoached, onlight, onresume } = $derived(props);
  const session = useSession();
  const { id, origin } = $derived(session.game.header);
  const isWon = $derived(session.state === 'won');
  const isOver = $derived(session.snapshot.hasTag('over'));
</script>

<!-- None of it is needed for the first move, so it loads later. -->
{#snippet rival()}
  {#if origin.kind === 'challenge'}
    <Challenge rival={origin.rival} {isOver} time={isWon ? session.game.clock.time : null} />
  {:else if origin.kind === 'daily'}
    <DailyResult {id} {isWon} day={origin.day} />
  {/if}
{/snippet}

{#if isOver}
  <div class="panel card arriving">
    <Result {isNewBest} {onlight} {onresume}>{@render rival()}</Result>
  </div>
{:else if isCoached}
  <div class="panel card">
    {#key id}<HintPanel {onlight} onclose={onresume} />{/key}
  </div>
{/if}
