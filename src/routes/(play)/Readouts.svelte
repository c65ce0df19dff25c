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
    onnew: () => void;
  }

  const { minesLeft, best, time, mood, onnew }: Props = $props();
  const t = $derived(playText[preferences.language]);
</script>

{#snippet readout(id: string, label: string, value: string | number)}
  <div>
    <dt>{label}</dt>
    <dd data-testid={id} class={{ long: String(value).length > 5 }}>{value}</dd>
  </div>
{/snippet}

<div class="readouts">
  <dl class="side">{@render readout('mines-left', t.minesLeft, minesLeft)}</dl>
  <button class="face" aria-label={t.newGame} title={t.newGame} onclick={onnew}>
    <Face {mood} />
  </button>
  <dl class="side times">
    {@render readout('best', t.best, hundredths(best))}
    {@render readout('time', t.time, wholeSeconds(time))}
  </dl>
</div>

<style>
  .readouts {
    display: flex;
    flex-direction: var(--readout-flow, row);
    align-items: center;
    gap: 4px;
  }

  dl {
    margin: 0;
  }

  /* Both sides are as wide as two readouts, which keeps the face in the middle. */
  .side {
    display: flex;
    flex: 1 1 0;
    flex-direction: inherit;
    align-items: center;
    gap: 4px;
    min-width: var(--readout-side, calc(var(--readout-width, 84px) * 2 + 4px));
  }

  .times {
    justify-content: end;
  }

  dl div {
    width: var(--readout-width, 84px);
    padding: 4px 0 3px;
    border-radius: var(--radius);
    background: var(--readout);
    color: var(--on-readout);
    text-align: center;
    white-space: nowrap;
  }

  dt {
    font-size: 0.72rem;
    line-height: 1.3;
  }

  /* Contained, so that a new number does not lay out the page. */
  dd {
    contain: size layout;
    height: calc(var(--readout-size, 1.4rem) * 1.2);
    margin: 0;
    font-size: var(--readout-size, 1.4rem);
    font-weight: 700;
    line-height: calc(var(--readout-size, 1.4rem) * 1.2);
  }

  .long {
    font-size: calc(var(--readout-size, 1.4rem) * 0.75);
  }

  .face,
  .face:hover {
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
