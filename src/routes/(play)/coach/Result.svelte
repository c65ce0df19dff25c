<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { beginNow } from '#lib/machine/game-events.ts';
  import { countRulings, fairModeOf, isHinted } from '#lib/record/record.ts';
  import { isSharedBoard } from '#lib/record/labels.ts';
  import { measure } from '#lib/record/metrics.ts';
  import { nextTryOf, practiceOf, retryOf } from '#lib/record/retry.ts';
  import { cellCount } from '#lib/core/grid.ts';
  import { PRESETS } from '#lib/core/spec.ts';
  import Win from './Win.svelte';
  import { rulingLines } from '#lib/text/fairness.ts';
  import { resultText } from './text.ts';
  import { labelText } from '#lib/text/terms.ts';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import VerdictLine from './VerdictLine.svelte';
  import { courseBoardOf } from '#lib/training/course/steps.ts';
  import CourseResult from '../course/CourseResult.svelte';
  import ShareButton from '#lib/ui/share/ShareButton.svelte';
  import { announce, tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRepeat } from '#lib/app/stored-games.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { raceOf } from '#lib/formats/race-link.ts';
  import { raceOutcome } from '#lib/record/race.ts';
  import Outcome from '../race/Outcome.svelte';
  import RaceEnd from '../race/RaceEnd.svelte';
  import { playedRun } from '../race/runs.ts';
  import { raceText } from '../race/text.ts';
  import Confetti from './Confetti.svelte';
  import MetricList from '#lib/ui/coach/MetricList.svelte';

  interface Props {
    isNewBest: boolean;
    onlight: (lighting: Lighting | undefined) => void;
    /** Called when play goes on, and the button that had the focus is gone. */
    onresume: () => void;
    children: Snippet;
  }

  const RULINGS = ['forgiven', 'punished', 'unjudged'] as const;

  const { isNewBest, onlight, onresume, children }: Props = $props();
  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(resultText[language]);
  const { game } = $derived(session);
  const isWon = $derived(session.state === 'won');
  const { origin } = $derived(game.header);
  /** A lost daily board or challenge is still to be cleared, so playing again is another try at it. */
  const isOwed = $derived(!isWon && isSharedBoard(origin.kind));
  const isPractice = $derived(session.snapshot.can({ type: 'undo', at: 0 }));
  const repeat = useRepeat(session.game.header);
  const label = $derived(
    labelText(
      { origin: origin.kind, hinted: isHinted(game.log), isRepeat: repeat.current },
      language,
    ),
  );
  const step = $derived(courseBoardOf(game.header.origin));
  const metrics = $derived(measure(game.board, game.log, game.clock.time));
  /** Jargon waits for those who play Intermediate or above, or have asked for it. */
  const showsFigures = $derived(
    preferences.settings.livePanel || cellCount(game.board) >= cellCount(PRESETS.intermediate),
  );
  const race = raceOf(session.game.header);
  const ghost = race?.run;
  const { record } = session;
  const run = $derived(ghost && playedRun(record, repeat.current));
  const isBeaten = $derived(run && ghost && raceOutcome(run, ghost) !== 'won');
  const isDailyWin = $derived(isWon && origin.kind === 'daily');

  $effect(() => {
    if (isNewBest) tell(() => t.newBest);
  });

  function newBoard(): void {
    const resume = onresume;
    session.newGame();
    resume();
  }

  function sameBoard(): void {
    const resume = onresume;
    const { record: last } = session;
    // A rematch's link holds the score, which must outlast a second try.
    const link = race && last.link;
    session.begin(isOwed || ghost ? nextTryOf(last, Date.now()) : { ...retryOf(last), link });
    resume();
  }

  function undoMove(): void {
    const { id, date, at } = beginNow();
    const resume = onresume;
    const isUndo = isPractice;
    if (isUndo) session.gameActor.send({ type: 'undo', at });
    else session.appActor.send({ type: 'restore', record: practiceOf(session.record, id, date) });
    session.gameActor.send({ type: 'resume', at });
    resume();
    announce((speech) => (isUndo ? speech.undone : t.practiceBegun));
  }
</script>

{#snippet labelled()}
  {#if label}<span class="badge" title={t.setsNoBest}>{label}</span>{/if}
{/snippet}

{#snippet figures()}
  {#if showsFigures}
    <a class="jargon" href={resolve('/help/#figures')} title={t.figures}>
      <MetricList {metrics} isLost={!isWon} hasTime={!isWon} />
    </a>
  {/if}
{/snippet}

{#snippet outcome()}
  {#if race && run && ghost}
    {const isScored = race.kind !== 'own'}
    {const name = $derived(race.name || raceText[language][isScored ? 'friend' : 'ownGhost'])}
    <Outcome mine={run} theirs={ghost} {name} size={race} isNews {isScored} isBrief={!isWon} />
  {/if}
{/snippet}

{#snippet review()}
  <a class="button" href={resolve(`/replay/?id=${game.header.id}`)}>{t.review}</a>
{/snippet}

{#snippet more()}
  {#if step && isWon}<CourseResult {step} part="words" {onresume} />{/if}
  {#if fairModeOf(game.header) && (isWon || RULINGS.some((ruling) => countRulings(game.log, ruling) > 0))}
    <p class="muted" data-testid="rulings">
      {rulingLines(game.log, language).join(language === 'zh' ? '' : ' ')}
    </p>
  {/if}
  {#if !ghost}{@render children()}{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so keys must reach it) -->
<div class={['telling', { won: isWon }]} tabindex="0" data-testid="result">
  {#key game.log}
    {#if isWon && ghost}
      {@render outcome()}
    {:else if isWon}
      <Win {isNewBest} label={labelled} {figures}>{@render more()}</Win>
    {:else}
      <div class="row outcome">
        {#if ghost}{@render outcome()}{:else}<strong>{t.lost}</strong>{/if}
      </div>
      <VerdictLine {onlight} isHeadline={!ghost} />
      {@render more()}
      {@render figures()}
      {#if !ghost}{@render labelled()}{/if}
    {/if}
  {/key}
</div>
{#if isWon && !isBeaten && preferences.allowsMotion}<Confetti />{/if}
<!-- Practice would lead out of the course, whose own button deals the step again. -->
{#if !isWon && !step}
  <div class="actions">
    {#if isOwed && !race}
      <button onclick={newBoard}>{t.newBoard}</button>
    {:else}
      <button onclick={sameBoard}>{t.sameBoard}</button>
    {/if}
    <button onclick={undoMove}>{t.undo}</button>
    {#if ghost}{@render review()}{/if}
  </div>
{:else if ghost}
  <div class="actions">
    <button onclick={newBoard}>{t.newBoard}</button>
    {@render review()}
  </div>
{/if}
<div class="actions main">
  {#if step}
    <CourseResult {step} part="button" {onresume} />
  {:else if race}
    <RaceEnd {race} onagain={sameBoard} />
  {:else if isDailyWin}
    <ShareButton {record} look="primary" />
  {:else}
    <button class="primary" onclick={isOwed ? sameBoard : newBoard}>
      {isOwed ? t.sameBoard : t.newBoard}
    </button>
  {/if}
  {#if !ghost}{@render review()}{/if}
  {#if !isDailyWin && !race}<ShareButton {record} look="icon" />{/if}
</div>

<style>
  div.telling.won {
    display: flex;
    flex-direction: column;
    background: none;
  }

  /* The verdict's buttons share the row. */
  .outcome {
    grid-area: 1 / 1;
    gap: 0 var(--space-s);
    min-height: var(--control);
    margin-right: 7.6rem;
  }

  strong {
    color: var(--muted);
  }

  .badge {
    place-self: center start;
  }

  /* Where the sheet is low, a proof has the room of the second row of buttons. */
  @container (max-height: 300px) {
    .telling:has(:global(.stepper)) + .actions:not(.main) {
      display: none;
    }
  }

  /* Three in a row, each on one line. */
  div.actions:not(.main):has(> :nth-child(3)) > * {
    padding: 0 var(--space-xs);
    font-size: var(--text-s);
  }

  @container (max-height: 270px) {
    div.telling:not(.won) {
      gap: 2px;
    }
  }

  .jargon {
    color: inherit;
  }

  /* A low sheet has no room for both, and the review has the figures. */
  @container (max-height: 360px) {
    .telling :global(.for-streak ~ .jargon) {
      display: none;
    }
  }

  .jargon :global(.figures) {
    justify-content: space-between;
    gap: 0 var(--space-s);
  }

  div.main > :global(:is(button, .button)) {
    min-width: 48px;
    min-height: 48px;
  }

  div.main > :global(button.more.icon) {
    min-width: var(--control);
    margin-inline: -6px;
    padding: 0;
  }

  div.actions.main > :global(.primary) {
    flex-grow: 4;
    font-size: 1.06rem;
  }
</style>
