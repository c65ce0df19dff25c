<script lang="ts">
  import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
  import { untrack } from 'svelte';
  import { useChild } from '#lib/app/tree.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import type { Move } from '#lib/core/board.ts';
  import { playbackMachine } from '#lib/machine/playback.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { Timeline } from '#lib/record/timeline.ts';
  import { PATH_RULES } from '#lib/solver/clicks/path.ts';
  import { clicksText } from '#lib/text/coach/clicks.ts';
  import { replayText } from './text/replay.ts';
  import Board from '#lib/ui/board/Board.svelte';
  import Room from '#lib/ui/board/Room.svelte';
  import type { NoteOf } from '#lib/ui/board/view/aria-grid.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { ROLES } from './click-marks.ts';
  import '#lib/ui/coach/marks.css';

  interface Props {
    record: GameRecord;
    path: readonly Move[];
    onclose: () => void;
  }

  const MOVE_MS = 450;

  const { record, path, onclose }: Props = $props();
  // The path as a game of its own, which is only watched and never stored.
  const played: GameRecord = untrack(() => ({
    ...record,
    rules: PATH_RULES,
    log: path.map((move, index) => ({ ...move, time: (index + 1) * MOVE_MS })),
    time: path.length * MOVE_MS,
  }));
  const t = $derived(clicksText[preferences.language]);
  const controls = $derived(replayText[preferences.language]);
  const actor = useChild('path', playbackMachine, { record: played });
  const snapshot = useSnapshot(actor);
  const timeline = new Timeline(played);
  const { count } = $derived(snapshot.current.context);
  const isPlaying = $derived(snapshot.current.matches('playing'));
  const { cells } = $derived(timeline.boardAfter(count));
  const last: Move | undefined = $derived(path[count - 1]);
  const caption = $derived(last ? t.pathStep(count, path.length, t.moves[last.type]) : t.pathStart);
  const noteOf: NoteOf | undefined = $derived.by(() => {
    const move = last;
    return move && ((cell) => (cell === move.cell ? { hint: ROLES[move.type] } : undefined));
  });

  const jump = (to: number): void => actor.send({ type: 'jump', count: to });

  jump(0);
</script>

<div class="path">
  <Dialog title={t.pathTitle(path.length)} {onclose}>
    <div class="row">
      <button class="quiet" aria-label={controls.previous} onclick={() => jump(count - 1)}>
        <Icon icon={ChevronLeft} />
      </button>
      <!-- svelte-ignore a11y_autofocus (a dialog must put the focus somewhere) -->
      <button
        class="primary"
        autofocus
        aria-label={isPlaying ? controls.pause : controls.play}
        onclick={() => actor.send({ type: 'toggle' })}
      >
        <Icon icon={isPlaying ? Pause : Play} />
      </button>
      <button class="quiet" aria-label={controls.next} onclick={() => jump(count + 1)}>
        <Icon icon={ChevronRight} />
      </button>
      <input
        type="range"
        aria-label={controls.position}
        aria-valuetext={caption}
        max={path.length}
        bind:value={() => count, jump}
      />
      <span class="muted" aria-live={isPlaying ? 'off' : 'polite'}>{caption}</span>
    </div>
    <Room>
      {#snippet children(room)}
        {#if room}
          <Board size={record} {cells} {room} {noteOf} spotlight={last ? [last.cell] : []} />
        {/if}
      {/snippet}
    </Room>
  </Dialog>
</div>

<style>
  .path {
    --room-width: calc(min(100vw - 16px, 64rem) - 26px);
    --room-height: calc(100dvh - 172px);
    display: contents;
  }

  div.path :global(dialog.card) {
    width: min(100vw - 16px, 64rem);
    max-width: none;
    max-height: calc(100dvh - 8px);
    padding: 18px 12px 12px;
  }

  div.path :global(dialog h2) {
    margin: 0 2.75rem 1rem 0;
    font-size: 1rem;
  }

  .row {
    gap: 0 0.25rem;
    margin-bottom: 4px;
  }

  button {
    padding: 0 0.5rem;
  }

  input {
    flex: 1 1 9rem;
    min-width: 0;
    height: var(--control);
  }

  /* Of one width whatever it says, so that the slider stays still. */
  span {
    flex: 0 0 13rem;
  }

  @media (min-width: 560px) {
    .path {
      --room-height: calc(100dvh - 128px);
    }
  }
</style>
