<script lang="ts" module>
  const MOODS = ['welcoming', 'puzzled', 'tense', 'joyful', 'crying'] as const;
  export type Mood = (typeof MOODS)[number];
</script>

<script lang="ts">
  import crying from './face-crying.svg';
  import joyful from './face-joyful.svg';
  import puzzled from './face-puzzled.svg';
  import tense from './face-tense.svg';
  import welcoming from './face-welcoming.svg';

  const PICTURES = { welcoming, puzzled, tense, joyful, crying };

  const { mood }: { mood: Mood } = $props();
</script>

<!-- All are on the page, so that none is still loading when its moment comes. -->
<span data-mood={mood}>
  {#each MOODS as name (name)}
    {#if name === mood || !import.meta.env.SSR}<img
        src={PICTURES[name]}
        alt=""
        draggable="false"
        class={[name, { shown: name === mood }]}
      />{/if}
  {/each}
</span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
    width: var(--face, 64px);
    height: var(--face, 64px);
  }

  /* The mood changes at every press. On layers of their own, faces swap with no layout or paint. */
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    will-change: opacity;
  }

  .shown {
    opacity: 1;
  }

  .joyful.shown {
    transform-origin: 50% 90%;
    animation: hop 0.45s ease-in-out 3;
  }

  @keyframes hop {
    20% {
      scale: 1.08 0.9;
    }

    55% {
      translate: 0 -12%;
    }
  }
</style>
