<script lang="ts">
  import { shellText } from '#lib/text/shell.ts';
  import type { Lighting } from '../board/aria-grid.ts';
  import HintPanel from '../coach/HintPanel.svelte';
  import Practice from '../coach/Practice.svelte';
  import Challenge from '../share/Challenge.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { useSession } from '../shell/session.svelte.ts';
  import Dealing from './Dealing.svelte';
  import Result from './Result.svelte';

  interface Props {
    isNewBest: boolean;
    /** Hints asked for since the last move; null until the first of this game. */
    presses: number | null;
    onhint: (event: Event) => void;
    onlight: (lighting: Lighting | undefined) => void;
    onresume: () => void;
  }

  const props: Props = $props();
  const { isNewBest, presses, onhint, onlight, onresume } = $derived(props);
  const session = useSession();
  const { origin, rules, time } = $derived(session.game);
  const isWon = $derived(session.state === 'won');
  const isOver = $derived(isWon || session.state === 'lost');
</script>

<!-- All that stands under the board. None of it is needed for the first move, so it loads later. -->
{#if isOver}
  <Result {isNewBest} {onlight} {onresume} />
{:else}
  {#if origin.kind === 'daily' && !presses}<strong>
      {shellText[preferences.language].pages.daily} · {origin.day}
    </strong>{/if}
  {#if presses !== null}<HintPanel {presses} onpress={onhint} {onlight} />{/if}
  {#if origin.kind === 'practice'}<Practice />{/if}
  {#if rules.noGuess && !presses}<Dealing />{/if}
{/if}
{#if origin.kind === 'challenge'}
  <Challenge rival={origin.rival} {isOver} time={isWon ? time : null} />
{/if}
