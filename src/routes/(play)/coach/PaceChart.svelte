<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { ReviewedMove } from '#lib/coach/moves.ts';
  import { progressOverTime } from '#lib/record/pace.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { resultText } from './text.ts';
  import '../pace.css';

  interface Props {
    record: GameRecord;
    usual: number | undefined;
    /** The moves after the longest waits, the longest first. */
    waits: readonly ReviewedMove[];
  }

  const STEPS = 60;
  /** Of the width. Two labels any nearer would overlap. */
  const LABEL_ROOM = 16;

  const { record, usual, waits }: Props = $props();
  const t = $derived(resultText[preferences.language]);
  const x = (time: number): number => (100 * time) / Math.max(record.time, usual ?? 0);
  const shares = $derived(progressOverTime(record, STEPS));
  const line = $derived(
    shares
      .map((share, step) => `${x((record.time * step) / STEPS)},${100 - share * 100}`)
      .join(' '),
  );
  const middle = ({ time, wait }: ReviewedMove): number => x(time - wait / 2);
  const isLabelled = (move: ReviewedMove): boolean =>
    move === waits[0] || Math.abs(middle(move) - middle(waits[0])) > LABEL_ROOM;
</script>

<!-- Drawn by hand: it follows every win, and the chart library is larger than the game. -->
<div class="pace" role="img" aria-label={t.pace}>
  {#each waits as move (move.index)}
    <i class="wait" style:left="{x(move.time - move.wait)}%" style:width="{x(move.wait)}%"></i>
    {#if isLabelled(move)}
      <b style:left="clamp(2em, {middle(move)}%, 100% - 2em)">{t.marks[move.need]}</b>
    {/if}
  {/each}
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points="0,100 {line} {x(record.time)},100" />
    {#if usual}<line x1="0" y1="100" x2={x(usual)} y2="0" />{/if}
    <polyline points={line} />
  </svg>
  <i class="end" style:left="{x(record.time)}%" style:top="{100 - shares[STEPS] * 100}%"></i>
  {#if usual}<span>┄ {t.usual}</span>{/if}
</div>

<style>
  line {
    stroke: var(--muted);
    stroke-width: 1.5;
    stroke-dasharray: 4 4;
  }

  .wait {
    min-width: 3px;
    height: 100%;
    border-radius: 4px;
    background: var(--bad);
    opacity: 0.14;
  }

  .end {
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--stroke);
    translate: -50% -50%;
  }

  b {
    color: var(--bad);
  }

  /* In the corner that neither line can reach. */
  span {
    right: 0;
    bottom: 2px;
    color: var(--muted);
  }

  @container (max-height: 270px) {
    div {
      display: none;
    }
  }
</style>
