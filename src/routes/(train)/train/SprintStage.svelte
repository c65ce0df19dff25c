<script lang="ts">
  import { Pause, Play, Timer } from 'lucide';
  import { tick, untrack } from 'svelte';
  import { announce } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { distance } from '#lib/core/grid.ts';
  import { timeAt } from '#lib/machine/game-context.ts';
  import { playedIn, scoreIn, sprintIn, type SprintActor } from '#lib/machine/sprint.ts';
  import { isMove } from '#lib/record/record.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { playText } from '#lib/text/play.ts';
  import { terms } from '#lib/text/terms.ts';
  import { COSTS } from '#lib/training/sprints/score.ts';
  import { leftIn } from '#lib/training/sprints/sprint.ts';
  import Board from '#lib/ui/board/Board.svelte';
  import Room from '#lib/ui/board/Room.svelte';
  import TapSwitch from '#lib/ui/board/TapSwitch.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { shortcutOf } from '#lib/ui/kit/shortcut.ts';
  import Pips from '../Pips.svelte';
  import TaskBar from '../TaskBar.svelte';
  import { sprintText } from './sprint-text.ts';
  import { outcomesOf, taskOf, verdictsAt } from './sprint-words.ts';
  import SprintLight from './SprintLight.svelte';
  import { trainText } from './text.ts';
  import './sprint.css';

  /** The lit cells this close to the first move are in sight at the start. */
  const NEAR = 3;

  const props: { actor: SprintActor } = $props();
  const actor = untrack(() => props.actor);
  const snapshot = useSnapshot(actor);
  const { language, settings } = $derived(preferences);
  const t = $derived(sprintText[language]);
  const play = $derived(playText[language]);
  const { value: phase, context } = $derived(snapshot.current);
  const { set, scores, number, game } = $derived(context);
  const sprint = $derived(sprintIn(context));
  const { cells } = $derived(game.board);
  const moves = $derived(playedIn(context).filter(isMove));
  const score = $derived(scoreIn(context, game.clock.time));
  const left = $derived(leftIn(sprint, game.board));
  const minesLeft = $derived(game.board.mines - game.board.flags);
  const mark = $derived(sprint.first ?? sprint.norm);
  const noteOf = $derived.by(() => {
    const [lit, note] = [new Set(sprint.zone), { spoken: t.lit }];
    return (cell: number) => (lit.has(cell) ? note : undefined);
  });
  const nearStart = $derived(
    sprint.zone.filter((cell) => distance(sprint, cell, sprint.start) <= NEAR),
  );
  let board: Board | undefined = $state();

  $effect(() => {
    const { start } = sprint;
    if (board) void tick().then(() => phase !== 'paused' && board?.focus(start));
  });

  function pause(): void {
    const resumes = phase === 'paused';
    actor.send({ type: resumes ? 'resume' : 'hide' });
    announce((speech) => (resumes ? speech.resumed : speech.paused));
    if (resumes) void tick().then(() => board?.focus());
  }

  function obey(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (event.repeat || key === settings.digKey || key === settings.flagKey) return;
    if (key === 'p') pause();
    if (key === 't')
      announce(
        (speech) =>
          `${speech.sentence(t.left(left))} ${speech.clock(timeAt(game, event.timeStamp) + score.penalty, minesLeft)}`,
      );
  }
</script>

<svelte:window onkeydown={obey} />

{#snippet cover()}
  <div class="over-board cover">
    <button class="primary large" onclick={pause} {@attach (button) => button.focus()}>
      <Icon icon={Play} />{play.resume}
    </button>
  </div>
{/snippet}

<div class="sprint" data-sprint={phase}>
  <div class="bar">
    <TaskBar to="/train/" label={trainText[language].set.leave}>
      <Pips
        outcomes={outcomesOf(set, scores)}
        count={set.sprints.length}
        current={number}
        label={t.place(number + 1, set.sprints.length)}
      />
      <span class={['clock', { error: mark !== undefined && score.time > mark }]}>
        <Icon icon={Timer} /><b data-testid="time">{Math.floor(score.time / 1000)}</b>
        {#if mark !== undefined}<span class="muted">/ {tenths(mark)}</span>{/if}
      </span>
    </TaskBar>
  </div>
  <div class="goal">
    <b class={{ error: phase === 'stumbled' }}>
      {phase === 'stumbled' ? t.mine(COSTS.mine / 1000) : taskOf(sprint, language)}
    </b>
    <span class="muted" data-testid="left">{phase === 'ready' ? t.ready : t.left(left)}</span>
    <span class="meter"><span style:scale="{1 - left / sprint.needed} 1"></span></span>
  </div>
  <div class="stage">
    <Room>
      {#snippet children(room)}
        {#if room}
          <Board
            isMain
            round={String(number)}
            size={sprint}
            {cells}
            {room}
            {noteOf}
            lastCell={moves.at(-1)?.cell}
            spotlight={[sprint.start, ...nearStart]}
            request={number}
            tapFlags={preferences.tapFlags}
            cover={phase === 'paused' ? cover : undefined}
            onmove={(move) => actor.send({ type: 'move', move })}
            bind:this={board}
          >
            {#snippet overlay(view)}
              <SprintLight
                {view}
                {cells}
                zone={sprint.zone}
                targets={sprint.targets}
                path={sprint.budget?.of === 'path' ? moves : []}
              />
            {/snippet}
          </Board>
        {/if}
      {/snippet}
    </Room>
    {#if phase === 'scored'}
      {const done = $derived(scores[number])}
      <div class="over-board">
        <div class="card beat" data-testid="beat">
          <strong>{done ? terms[language].seconds(tenths(done.time)) : t.skipped}</strong>
          {#each verdictsAt(set, scores, number, language) as { words, isGain } (words)}
            <b class={isGain ? 'good' : 'muted'}>{words}</b>
          {/each}
          {#if done?.penalty}<span class="muted">{t.penalty(tenths(done.penalty))}</span>{/if}
        </div>
      </div>
    {/if}
  </div>
  <div class="tools">
    {#if preferences.showsSwitch}<TapSwitch isDisabled={false} />{/if}
    <span class="tally muted">
      {#if sprint.budget}
        <span class={{ error: score.used > sprint.budget.most }}>
          {t.budgets[sprint.budget.of]}
          <b data-testid="budget">{score.used}/{sprint.budget.most}</b>
        </span>
      {/if}
      <span>{play.minesLeft} <b data-testid="mines-left">{minesLeft}</b></span>
    </span>
    <button class="quiet" onclick={() => actor.send({ type: 'skip' })}>{t.skip}</button>
    <button
      class="quiet icon"
      aria-label={play.pause}
      title={play.pause}
      disabled={phase === 'paused'}
      onclick={pause}
    >
      <Icon icon={Pause} />
    </button>
  </div>
</div>
