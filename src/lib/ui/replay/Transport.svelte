<script lang="ts">
  import type { PlaybackEvent } from '#lib/machine/playback.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { replayText } from '#lib/text/replay.ts';
  import { terms } from '#lib/text/terms.ts';
  import { shortcutOf } from '../kit/shortcut.ts';
  import Icon from '../kit/Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    isPlaying: boolean;
    time: number;
    duration: number;
    speed: number;
    send: (event: PlaybackEvent) => void;
  }

  const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
  const KEYS: Record<string, PlaybackEvent | undefined> = {
    arrowleft: { type: 'step', by: -1 },
    arrowright: { type: 'step', by: 1 },
    home: { type: 'jump', count: 0 },
    end: { type: 'jump', count: Infinity },
    ' ': { type: 'toggle' },
  };

  const { isPlaying, time, duration, speed, send }: Props = $props();
  const t = $derived(replayText[preferences.language]);

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event) ?? '';
    // The board keeps its arrows for reading cells, and a button its Space.
    const keepers = `[role=grid]${key === ' ' ? ', button, summary' : ''}`;
    if (!KEYS[key] || (event.target as Element).closest(keepers)) return;
    event.preventDefault();
    send(KEYS[key]);
  }
</script>

<svelte:window {onkeydown} />

<div class="row">
  <button class="quiet" aria-label={t.previous} onclick={() => send({ type: 'step', by: -1 })}>
    <Icon name="previous" />
  </button>
  <button
    class="primary"
    aria-label={isPlaying ? t.pause : t.play}
    onclick={() => send({ type: 'toggle' })}
  >
    <Icon name={isPlaying ? 'pause' : 'play'} />
  </button>
  <button class="quiet" aria-label={t.next} onclick={() => send({ type: 'step', by: 1 })}>
    <Icon name="next" />
  </button>
  <input
    type="range"
    aria-label={t.position}
    aria-valuetext={terms[preferences.language].seconds(hundredths(time))}
    max={duration}
    bind:value={() => Math.round(time), (value) => send({ type: 'seek', time: value })}
  />
  <select
    aria-label={t.speed}
    bind:value={() => speed, (value) => send({ type: 'speed', speed: value })}
  >
    {#each SPEEDS as option (option)}<option value={option}>{option}×</option>{/each}
  </select>
</div>

<style>
  div {
    flex-wrap: nowrap;
    gap: 0.25rem;
  }

  button {
    padding: 0 0.5rem;
  }

  input {
    flex: 1;
    min-width: 0;
    height: 2.25rem;
  }
</style>
