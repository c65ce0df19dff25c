<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { countLosses } from '#lib/progress/habits.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import { trendsText } from './text/trends.ts';

  const { games }: { games: readonly ReviewedGame[] } = $props();
  const t = $derived(trendsText[preferences.language]);
  const bars = $derived(
    countLosses(games).map(([cause, count]): Bar => ({
      name: t.lossCauses[cause],
      size: count,
      text: t.lossCount(count),
      tone: cause === 'mistake' || cause === 'needless' ? 'lit' : undefined,
    })),
  );
</script>

{#if bars.length > 0}<Bars {bars} />{/if}
