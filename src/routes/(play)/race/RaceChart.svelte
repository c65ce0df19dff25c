<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Run, Turn } from '#lib/record/race.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { raceText } from './text.ts';
  import '../pace.css';

  interface Props {
    mine: Run;
    theirs: Run;
    marks: number;
    turn: Turn | undefined;
  }

  const { mine, theirs, marks, turn }: Props = $props();
  const t = $derived(raceText[preferences.language]);
  const x = (time: number): number => (100 * time) / Math.max(1, mine.time, theirs.time);
  const y = (progress: number): number => 100 - 100 * progress;
  const lineOf = ({ pace, time }: Run): string =>
    [
      '0,100',
      ...pace.map((at, mark) => `${x(at)},${y((mark + 1) / marks)}`),
      `${x(time)},${y(pace.length / marks)}`,
    ].join(' ');
  const decided = $derived(turn && t.decided(tenths(turn.time)));
</script>

<div class="pace" role="img" aria-label={[t.chart, decided].filter(Boolean).join('. ')}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points="{lineOf(mine)} {x(mine.time)},100" />
    {#if turn}<line x1={x(turn.time)} x2={x(turn.time)} y1={y(turn.progress)} y2="100" />{/if}
    <polyline class="theirs" points={lineOf(theirs)} />
    <polyline points={lineOf(mine)} />
  </svg>
  {#if turn}
    <i style:left="{x(turn.time)}%" style:top="{y(turn.progress)}%"></i>
    <b style:left="clamp(4.5em, {x(turn.time)}%, 100% - 4.5em)">{decided}</b>
  {/if}
</div>

<style>
  .theirs {
    stroke: var(--rival);
    stroke-dasharray: 3 6;
  }

  line {
    stroke: var(--muted);
    stroke-width: 1;
  }

  i {
    width: 14px;
    height: 14px;
    border: 3px solid var(--ink);
    border-radius: 50%;
    background: var(--card);
    translate: -50% -50%;
  }

  @container (max-height: 270px) {
    div {
      display: none;
    }
  }
</style>
