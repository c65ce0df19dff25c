<script lang="ts">
  import { minesLeft, shownCells } from '#lib/core/board.ts';
  import { ruleSetOf } from '#lib/core/rules.ts';
  import { isMove } from '#lib/record/record.ts';
  import { playText } from '#lib/text/play.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { useSession } from '../shell/session.svelte.ts';
  import { useBestTime } from './best-time.svelte.ts';
  import Confetti from './Confetti.svelte';
  import GamePicker from './GamePicker.svelte';
  import Readouts from './Readouts.svelte';
  import Result from './Result.svelte';
  import './play.css';

  const session = useSession();
  const best = useBestTime(session);
  const t = $derived(playText[preferences.language]);
  const { board, rules, log, time } = $derived(session.game);
  const cells = $derived(shownCells(board, rules));
  const isWon = $derived(session.state === 'won');
  const isOver = $derived(isWon || session.state === 'lost');
  let isPressed = $state(false);
  const mood = $derived(isWon ? 'joyful' : isOver ? 'crying' : isPressed ? 'tense' : 'puzzled');

  const goal = $derived.by(() => {
    if (ruleSetOf(rules) === 'tuanzi') return t.goals.tuanzi;
    if (session.state !== 'idle') return '';
    return board.layout ? t.goals.given : t.goals.classic;
  });
</script>

<div class="play">
  <GamePicker />
  <div class="table card">
    <Readouts
      minesLeft={minesLeft(board, rules)}
      best={best.time}
      {time}
      {mood}
      onnew={() => session.newGame()}
    />
    <Room>
      {#snippet children(room)}
        {#if room && session.isReady}
          <Board
            size={board}
            {cells}
            {room}
            lastCell={log.findLast(isMove)?.cell}
            onmove={isOver ? undefined : session.actor.send}
            onpress={(pressed) => (isPressed = pressed)}
          />
        {:else}
          <div class="placeholder"></div>
        {/if}
      {/snippet}
    </Room>
    {#if isWon && preferences.allowsMotion}<Confetti />{/if}
  </div>
  <div class="below">
    {#if isOver}
      <Result game={session.game} {isWon} isNewBest={best.isNew} />
    {:else if goal}
      <p class="muted">{goal}</p>
    {/if}
  </div>
</div>
