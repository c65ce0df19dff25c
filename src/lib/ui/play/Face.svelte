<script lang="ts" module>
  import crying from '../art/face-crying.svg';
  import joyful from '../art/face-joyful.svg';
  import puzzled from '../art/face-puzzled.svg';
  import tense from '../art/face-tense.svg';

  const FACES = { puzzled, tense, joyful, crying };
  export type Mood = keyof typeof FACES;
</script>

<script lang="ts">
  const { mood }: { mood: Mood } = $props();
</script>

<!-- All four stay loaded, so that a press never waits for a picture. -->
<span data-mood={mood}>
  {#each Object.entries(FACES) as [name, src] (name)}
    <img {src} alt="" hidden={name !== mood} draggable="false" />
  {/each}
</span>

<style>
  span {
    display: block;
    flex: none;
    width: var(--face, 64px);
    height: var(--face, 64px);
    transform-origin: 50% 90%;
  }

  img {
    width: 100%;
    height: 100%;
  }

  [data-mood='joyful'] {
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
