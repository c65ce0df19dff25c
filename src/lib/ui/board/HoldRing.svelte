<script lang="ts">
  import type { HoldCue } from './input/surface.ts';

  const { cue, holdMs }: { cue: HoldCue; holdMs: number } = $props();
</script>

<svg
  viewBox="-50 -50 100 100"
  aria-hidden="true"
  data-testid="hold-cue"
  class={{ done: cue.isDone }}
  style:left="{cue.x}px"
  style:top="{cue.y}px"
  style:--hold="{holdMs}ms"
>
  <circle class="track" r="42" />
  <circle class="fill" r="42" pathLength="1" />
</svg>

<style>
  /* Wider than a thumb, so that it shows around one. */
  svg {
    position: fixed;
    z-index: 2;
    width: 104px;
    height: 104px;
    margin: -52px;
    rotate: -90deg;
    fill: none;
    pointer-events: none;
    animation: appear 0.12s step-end;
  }

  .track {
    stroke: #fffc;
    stroke-width: 11;
  }

  .fill {
    stroke: #8a3fd1;
    stroke-width: 6;
    stroke-dasharray: 1;
    stroke-dashoffset: 1;
    animation: fill var(--hold) linear;
  }

  .done .fill {
    stroke-width: 11;
    stroke-dashoffset: 0;
    animation: none;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes fill {
    to {
      stroke-dashoffset: 0;
    }
  }
</style>
