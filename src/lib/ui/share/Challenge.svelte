<script lang="ts">
  import type { Rival } from '#lib/record/origins.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { challengeLineOf, hasTimeToBeat, rivalResultOf, shareText } from '#lib/text/share.ts';
  import MetricList from '../play/MetricList.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    rival: Rival;
    isOver: boolean;
    /** The player's own time, if they won. */
    time: number | null;
  }

  const { rival, isOver, time }: Props = $props();
  const t = $derived(shareText[preferences.language]);

  const comparison = $derived.by(() => {
    if (time === null || !hasTimeToBeat(rival)) return '';
    // The difference of the two times as they are shown.
    const lead = (Math.floor(rival.time / 10) - Math.floor(time / 10)) * 10;
    return lead === 0 ? t.tie : (lead > 0 ? t.faster : t.slower)(hundredths(Math.abs(lead)));
  });
</script>

{#if isOver}
  <div class="row centred" data-testid="rival">
    <span>{rivalResultOf(rival, preferences.language)}</span>
    <MetricList metrics={rival} />
    <strong>{comparison}</strong>
  </div>
{:else}
  <p>{challengeLineOf(rival, preferences.language)}</p>
{/if}
