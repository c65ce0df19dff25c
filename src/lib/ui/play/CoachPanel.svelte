<script lang="ts">
  import { shellText } from '#lib/text/shell.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import HintPanel from '../coach/HintPanel.svelte';
  import Practice from '../coach/Practice.svelte';
  import Challenge from '../share/Challenge.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import Result from './Result.svelte';

  interface Props {
    isNewBest: boolean;
    /** Whether a hint has been asked for in this game. */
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

<!-- All that stands under the board. None of it is needed for the first move, so it loads later. -->
{#if isOver}
  <Result {isNewBest} {onlight} {onresume} />
{:else}
  {#if origin.kind === 'daily' && !isCoached}<strong>
      {shellText[preferences.language].pages.daily} · {origin.day}
    </strong>{/if}
  {#if isCoached}{#key id}<HintPanel {onlight} />{/key}{/if}
  {#if origin.kind === 'practice'}<Practice />{/if}
{/if}
{#if origin.kind === 'challenge'}
  <Challenge rival={origin.rival} {isOver} time={isWon ? session.game.clock.time : null} />
{/if}
