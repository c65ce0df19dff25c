<script lang="ts">
  import { hundredths, wholeSeconds } from '#lib/text/numbers.ts';
  import { playText } from '#lib/text/play.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import Face, { type Mood } from '#lib/ui/art/Face.svelte';

  interface Props {
    minesLeft: number;
    best: number | null;
    time: number;
    mood: Mood;
    isDisabled: boolean;
    onnew: () => void;
  }

  const { minesLeft, best, time, mood, isDisabled, onnew }: Props = $props();
  const t = $derived(playText[preferences.language]);
</script>

<div class="readouts">
  <dl>
    <div>
      <dt>{t.minesLeft}</dt>
      <dd class="count" data-testid="mines-left">{minesLeft}</dd>
    </div>
  </dl>
  <button
    class="face"
    aria-label={t.newGame}
    title={t.newGame}
    disabled={isDisabled}
    onclick={onnew}
  >
    <Face {mood} />
  </button>
  <dl class="times">
    <div class={['best', { unseen: best === null }]}>
      <dt>{t.best}</dt>
      <dd data-testid="best">{hundredths(best)}</dd>
    </div>
    <div>
      <dt class={{ unseen: best !== null }}>{t.time}</dt>
      <dd class="count" data-testid="time">{wholeSeconds(time)}</dd>
    </div>
  </dl>
</div>

<style>
  .readouts {
    display: flex;
    flex-direction: var(--readout-flow, row);
    align-items: center;
    justify-content: center;
    gap: var(--space-m);
    padding: 0 6px;
  }

  dl {
    display: grid;
    flex: 1 1 0;
    align-content: center;
    justify-items: var(--readout-align, start);
    margin: 0;
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: var(--readout-align, start);
    white-space: nowrap;
  }

  .times {
    justify-items: var(--readout-align, end);
    text-align: var(--readout-align, end);
  }

  .best {
    display: flex;
    gap: 0.3em;
  }

  dd {
    margin: 0;
  }

  /* Contained, so that a new number does not lay out the page. */
  .count {
    contain: size layout;
    width: 4.5rem;
    height: 2rem;
    background: var(--readout);
    color: var(--on-readout, var(--ink));
    font-size: var(--text-xl);
    font-weight: 900;
    line-height: 2rem;
  }

  button.face {
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    transition: scale 0.1s;
  }

  .face:hover {
    scale: 1.06;
  }

  .face:active {
    scale: 0.94;
  }
</style>
