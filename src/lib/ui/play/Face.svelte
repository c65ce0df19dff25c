<script lang="ts" module>
  const MOODS = ['puzzled', 'tense', 'joyful', 'crying'] as const;
  export type Mood = (typeof MOODS)[number];
</script>

<script lang="ts">
  const { mood }: { mood: Mood } = $props();
</script>

<span class={['moods', { hops: mood === 'joyful' }]} data-mood={mood}>
  {#each MOODS as name (name)}
    <!-- Short of 0 and 1, Chromium changes a layer's opacity without rebuilding the layers. -->
    <span class={name} style:opacity={name === mood ? 0.999 : 0.001}></span>
  {/each}
</span>

<style>
  .moods {
    position: relative;
    display: block;
    flex: none;
    width: var(--face, 64px);
    height: var(--face, 64px);
    forced-color-adjust: none;
  }

  /* All four stay painted on layers of their own, so that a press costs no layout or paint. */
  .moods span {
    position: absolute;
    inset: 0;
    background-size: 100%;
    transform-origin: 50% 90%;
    will-change: opacity;
  }

  .puzzled {
    background-image: url('../art/face-puzzled.svg');
  }

  .tense {
    background-image: url('../art/face-tense.svg');
  }

  .joyful {
    background-image: url('../art/face-joyful.svg');
  }

  .crying {
    background-image: url('../art/face-crying.svg');
  }

  .hops .joyful {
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
