<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { beginNow } from '#lib/machine/game-events.ts';
  import { fairModeOf, isHinted } from '#lib/record/record.ts';
  import { isSharedBoard } from '#lib/record/labels.ts';
  import { measure } from '#lib/record/metrics.ts';
  import { nextTryOf, practiceOf } from '#lib/record/retry.ts';
  import { verdictText } from '#lib/text/coach/verdicts.ts';
  import { rulingLines } from '#lib/text/fairness.ts';
  import { resultText } from '#lib/text/result.ts';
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
  import Confetti from './Confetti.svelte';
  import MetricList from '#lib/ui/coach/MetricList.svelte';

  interface Props {
    isNewBest: boolean;
    onlight: (lighting: Lighting | undefined) => void;
    /** Called when play goes on, and the button that had the focus is gone. */
    onresume: () => void;
    children: Snippet;
  }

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

  $effect(() => {
    if (isNewBest) tell(() => t.newBest);
  });

  function playAgain(): void {
    const resume = onresume;
    if (isOwed) session.begin(nextTryOf(session.record, Date.now()));
    else session.newGame();
    resume();
  }

  function tryAgain(): void {
    const { id, date, at } = beginNow();
    const resume = onresume;
    const isUndo = isPractice;
    if (isUndo) session.gameActor.send({ type: 'undo', at });
    else session.appActor.send({ type: 'restore', record: practiceOf(session.record, id, date) });
    session.gameActor.send({ type: 'resume', at });
    resume();
    announce((speech) => (isUndo ? speech.undone : speech.practice));
  }
</script>

{#snippet labelled()}
  {#if label}<span class="muted" title={t.setsNoBest}>{label}</span>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so keys must reach it) -->
<div class="telling" tabindex="0" data-testid="result">
  <div class={['row outcome', { lost: !isWon }]}>
    <strong class={isWon ? 'won' : 'error'}>{isWon ? t.won : t.lost}</strong>
    {#if isNewBest}
      <span class="best">{t.newBest}</span>
    {:else if isWon}
      {@render labelled()}
    {/if}
  </div>
  {#if step && isWon}<CourseResult {step} part="words" {onresume} />{/if}
  {#if !isWon}{#key game.log}<VerdictLine {onlight} />{/key}{/if}
  {#if fairModeOf(game.header)}
    <p class="muted" data-testid="rulings">{rulingLines(game.log, language).join(' ')}</p>
  {/if}
  <MetricList {metrics} isLost={!isWon} />
  {#if !isWon}{@render labelled()}{/if}
  {@render children()}
</div>
{#if isWon && preferences.allowsMotion}<Confetti />{/if}
<div class="actions">
  {#if step}
    <CourseResult {step} part="button" {onresume} />
  {:else}
    <button class={{ primary: isOwed || (isWon && origin.kind !== 'daily') }} onclick={playAgain}>
      {t.again}
    </button>
  {/if}
  <!-- Practice would lead out of the course, whose own button deals the step again. -->
  {#if !isWon && !step}
    <button
      class={{ primary: !isOwed }}
      aria-label={verdictText[language][isPractice ? 'undo' : 'tryAgain']}
      onclick={tryAgain}
    >
      {isPractice ? verdictText[language].undo : isOwed ? t.fromHere : t.retry}
    </button>
  {/if}
  {#if isWon && origin.kind === 'daily'}
    <a class="button primary" href={resolve(`/daily/?day=${origin.day}`)}>
      {t.calendar}
    </a>
  {/if}
  <a class="button" href={resolve(`/replay/?id=${game.header.id}`)}>{t.review}</a>
  <ShareButton record={session.record} />
</div>

<style>
  .outcome {
    grid-area: 1 / 1;
    gap: 0 0.5rem;
    line-height: 1.3;
  }

  /* The verdict's buttons share the row. */
  .lost {
    min-height: var(--control);
    margin-right: 7.6rem;
  }

  strong {
    font-size: 1.1rem;
  }

  .won {
    color: var(--good);
  }

  span {
    justify-self: start;
    padding: 0.1em 0.6em;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.82rem;
  }

  .best {
    background: var(--fill);
    color: var(--on-fill);
    font-weight: 700;
  }
</style>
