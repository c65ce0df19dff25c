<script lang="ts" module>
  const MOODS = ['puzzled', 'tense', 'joyful', 'crying'] as const;
  export type Mood = (typeof MOODS)[number];
</script>

<script lang="ts">
  import crying from './face-crying.svg';
  import joyful from './face-joyful.svg';
  import puzzled from './face-puzzled.svg';
  import tense from './face-tense.svg';

  const PICTURES = { puzzled, tense, joyful, crying };

  const { mood }: { mood: Mood } = $props();
</script>

<!-- All four are on the page, so that none is still loading when its moment comes. -->
<span data-mood={mood}>
  {#each MOODS as name (name)}
    <img src={PICTURES[name]} alt="" draggable="false" hidden={name !== mood} class={name} />
  {/each}
</span>

<style>
  span,
  img:not([hidden]) {
    display: block;
    flex: none;
    width: var(--face, 64px);
    height: var(--face, 64px);
  }

  .joyful {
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
