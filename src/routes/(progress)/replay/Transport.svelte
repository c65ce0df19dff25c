<script lang="ts">
  import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { PlaybackEvent } from '#lib/machine/playback.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { replayText } from './text/replay.ts';
  import { terms } from '#lib/text/terms.ts';
  import { shortcutOf } from '#lib/ui/kit/shortcut.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    isPlaying: boolean;
    /** The board is taking answers, and needs its keys. */
    isDrilling: boolean;
    time: number;
    duration: number;
    speed: number;
    send: (event: PlaybackEvent) => void;
    /** Drawn under the scrubber, on its scale. */
    children?: Snippet;
    tools: Snippet;
  }

  const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
  const KEYS: Record<string, PlaybackEvent | undefined> = {
    arrowleft: { type: 'step', by: -1 },
    arrowright: { type: 'step', by: 1 },
    home: { type: 'jump', count: 0 },
    end: { type: 'jump', count: Infinity },
    ' ': { type: 'toggle' },
  };

  const { isPlaying, isDrilling, time, duration, speed, send, children, tools }: Props = $props();
  const t = $derived(replayText[preferences.language]);

  /** Whether the pointer, and not Tab, left the focus where it is. */
  let isClickedInto = false;
  let speeds: HTMLElement;

  /** The board keeps its arrows for reading cells, and a button its Space, if keys led there. */
  function keyOf(event: KeyboardEvent): string | undefined {
    const target = event.target as Element;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (isClickedInto && target === speeds && !hasModifier) return event.key.toLowerCase();
    const keepers = isClickedInto
      ? isDrilling && '[role=grid]'
      : `[role=grid]${event.key === ' ' ? ', button, summary' : ''}`;
    return keepers && target.closest(keepers) ? undefined : shortcutOf(event);
  }

  function obey(event: KeyboardEvent): void {
    if (event.key === 'Tab') isClickedInto = false;
    const command = KEYS[keyOf(event) ?? ''];
    if (!command) return;
    event.preventDefault();
    // Or the key would put a ring on what was clicked, and seem to act there.
    if (isClickedInto && event.target instanceof HTMLElement) event.target.blur();
    send(command);
  }
</script>

<!-- Captured, so that it comes before the board's own keys. -->
<svelte:window onkeydowncapture={obey} onpointerdowncapture={() => (isClickedInto = true)} />

<div class="row transport">
  <button class="quiet" aria-label={t.previous} onclick={() => send({ type: 'step', by: -1 })}>
    <Icon icon={ChevronLeft} />
  </button>
  <button aria-label={isPlaying ? t.pause : t.play} onclick={() => send({ type: 'toggle' })}>
    <Icon icon={isPlaying ? Pause : Play} />
  </button>
  <button class="quiet" aria-label={t.next} onclick={() => send({ type: 'step', by: 1 })}>
    <Icon icon={ChevronRight} />
  </button>
  <div class="track">
    <input
      type="range"
      aria-label={t.position}
      aria-valuetext={terms[preferences.language].seconds(hundredths(time))}
      max={duration}
      bind:value={() => Math.round(time), (value) => send({ type: 'seek', time: value })}
    />
    {@render children?.()}
  </div>
  <select
    aria-label={t.speed}
    bind:this={speeds}
    bind:value={() => speed, (value) => send({ type: 'speed', speed: value })}
  >
    {#each SPEEDS as option (option)}<option value={option}>{option}×</option>{/each}
  </select>
  {@render tools()}
</div>

<style>
  .transport {
    --timeline-height: 32px;
    gap: 0 var(--space-xs);
  }

  button {
    padding: 0;
  }

  select {
    padding-left: var(--space-m);
    field-sizing: content;
  }

  .track {
    display: grid;
    flex: 1 1 0;
    grid-template: auto var(--timeline-height) / minmax(0, 1fr);
  }

  input {
    width: 100%;
    margin: 0;
  }

  /* The browser's own track is near black beside this accent. */
  @media not (forced-colors: active) {
    input {
      --thumb: 16px;
      background: linear-gradient(var(--line) 0 0) center / 100% 4px no-repeat;
      cursor: pointer;
      appearance: none;
    }

    input::-webkit-slider-thumb {
      width: var(--thumb);
      height: var(--thumb);
      border-radius: var(--round);
      background: var(--stroke);
      appearance: none;
    }

    input::-moz-range-thumb {
      width: var(--thumb);
      height: var(--thumb);
      border: 0;
      border-radius: var(--round);
      background: var(--stroke);
    }
  }

  /* Between the buttons, the graph would be too narrow to read. */
  @container (max-width: 539px) {
    .track {
      flex-basis: 100%;
      order: 1;
    }

    select {
      margin-left: auto;
    }
  }
</style>
