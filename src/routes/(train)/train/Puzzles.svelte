<script lang="ts">
  import { Link } from 'lucide';
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { usePuzzles } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { TrainSeries, type Asked } from './series.ts';
  import type { TrainLink } from '#lib/training/link.ts';
  import type { Ratings } from '#lib/training/rating.ts';
  import { cardsOf, gameEntryId } from '#lib/training/schedule.ts';
  import { parseSetRun } from '#lib/training/set-run.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
  import { adviceText } from '#lib/text/advice.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { monthAndDay } from '#lib/text/dates.ts';
  import { trainingText } from '#lib/text/training.ts';
  import CopyField from '#lib/ui/kit/CopyField.svelte';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import Pips from '../Pips.svelte';
  import PuzzleStage from '../PuzzleStage.svelte';
  import TaskBar from '../TaskBar.svelte';
  import Interlude from './Interlude.svelte';
  import Score from './Score.svelte';
  import { trainText } from './text.ts';

  const KEY = 'set';

  interface Props {
    link: TrainLink;
    ratings: Ratings;
    /** A link in the app led here, and so the board takes the focus. */
    isChosen: boolean;
    onstate: (state: 'asking' | 'right' | 'wrong' | undefined) => void;
  }

  const { link, ratings, isChosen, onstate }: Props = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(trainText[language]);
  const cards = $derived(cardsOf(training.log ?? [], settings.claimedNames));
  // The page makes a new series for each address.
  const series = new TrainSeries(untrack(() => link));
  const name = untrack(() => [link.mode, link.theme, link.game].join());
  const run = untrack(() =>
    link.puzzle ? undefined : parseSetRun(readLocal(KEY, 'sessionStorage'), name),
  );
  let ratingBefore = $state(run?.ratingBefore ?? untrack(() => ratings.rating));
  let isSharing = $state(false);
  let stage: PuzzleStage | undefined = $state();
  let takesFocus = untrack(() => isChosen);
  let next: HTMLElement | undefined = $state();
  let found: Asked | undefined = $state.raw();
  const actor = usePuzzles(async () => (found = await series.find()).puzzle);
  const snapshot = useSnapshot(actor);
  const { result, number, count, outcomes } = $derived(snapshot.current.context);
  const isOver = $derived(snapshot.current.matches('off') && outcomes.length > 0);
  const right = $derived(outcomes.filter(Boolean).length);
  const asked = $derived(snapshot.current.matches('posed') ? found : undefined);
  const source = $derived(asked?.source);
  const card = $derived(
    typeof source === 'object' ? cards.find(({ id }) => id === source.id) : undefined,
  );
  const isRight = $derived(snapshot.current.matches({ posed: 'right' }));
  const canShow = $derived(snapshot.current.can({ type: 'show' }) && !result);
  // A named pattern's own explanation links to its lesson.
  const lesson = $derived(
    (['chords', 'three', 'counting', 'guessing'] as const).find((one) => one === asked?.theme),
  );
  const caption = $derived.by(() => {
    if (source === 'link' || source === 'seen') return t.sources[source];
    if (card) return t.sources[card.cause];
    // Among mixed puzzles the theme would give the answer away.
    return asked && (result || link.theme) ? trainingText[language].themes[asked.theme] : '';
  });
  const lacksGame = $derived(
    link.game !== undefined && !cards.some(({ game }) => game === gameEntryId(link.game ?? '')),
  );

  $effect(() => {
    onstate(asked && (isRight ? 'right' : result ? 'wrong' : 'asking'));
    return () => onstate(undefined);
  });

  $effect(() => void writeLocal(KEY, { name, count, outcomes, ratingBefore }, 'sessionStorage'));
  // Leaving ends the set, and a reload does not.
  onDestroy(() => writeLocal(KEY, null, 'sessionStorage'));

  actor.on('settled', (settled) => {
    if (!found) return;
    found = series.record(found, settled);
    if (found.source === 'rated') tell(() => t.newRating(ratings.rating));
  });

  actor.on('posed', (posed) => {
    if (posed.number > 0 && link.puzzle) replaceState(resolve('/train/?mode=rated'), {});
    // The button that began the set has gone.
    if (posed.number === 0 && takesFocus) stage?.focus();
  });

  function show(): void {
    if (!canShow) return;
    actor.send({ type: 'show' });
    void tick().then(() => next?.focus());
  }

  function beginAgain(): void {
    takesFocus = true;
    ratingBefore = ratings.rating;
    actor.send({ type: 'start', count: series.nextSize() });
  }

  onMount(() =>
    actor.send({ type: 'start', count: run?.count ?? series.nextSize(), outcomes: run?.outcomes }),
  );
</script>

{#snippet change(points: number)}
  {#if points !== 0}
    <span class={points > 0 ? 'good' : 'error'}>{points > 0 ? '+' : '−'}{Math.abs(points)}</span>
  {/if}
{/snippet}

{#snippet bar()}
  <TaskBar to="/train/" label={t.set.leave}>
    <Pips
      {outcomes}
      {count}
      current={number}
      label={t.set.progress(outcomes.length, count, right)}
    />
    <span title={t.rating}>
      <span class="unseen">{t.rating}</span>
      <span data-testid="rating">{ratings.rating}</span>
      {#if result && source === 'rated'}{@render change(ratings.change)}{/if}
    </span>
  </TaskBar>
{/snippet}

{#if isOver}
  <Interlude mood={right * 2 > count ? 'joyful' : right > 0 ? 'welcoming' : 'puzzled'} {bar}>
    <Score label={t.set.score(right, count)}>
      <Figure lead={t.beforeScore} value={right} unit={t.set.outOf(count)} />
    </Score>
    {#if ratings.rating !== ratingBefore}
      <p class="badge">
        {t.ratingIs(ratings.rating)}
        {@render change(ratings.rating - ratingBefore)}
      </p>
    {/if}
    {#snippet buttons()}
      <a class="button large" href={resolve('/train/')}>{t.set.done}</a>
      <button class="primary large" onclick={beginAgain}>{t.set.again}</button>
    {/snippet}
  </Interlude>
{:else}
  <PuzzleStage {actor} {bar} bind:this={stage}>
    {#snippet heading()}
      <p class="eyebrow" data-testid="caption">{caption}</p>
    {/snippet}
    {#snippet buttons()}
      <button
        class="large icon quiet"
        aria-label={t.link}
        title={t.link}
        onclick={() => (isSharing = asked !== undefined)}
      >
        <Icon icon={Link} />
      </button>
      <!-- Each keeps a place of its own, so that a second press never lands on the other. -->
      <button class={['large answer', { spent: result }]} aria-disabled={!canShow} onclick={show}>
        {t.answer}
      </button>
      {#if result}
        <button class="large primary" bind:this={next} onclick={() => actor.send({ type: 'next' })}>
          {t.next}
        </button>
      {/if}
    {/snippet}
    {#if asked && result}
      <p class="muted">
        {[
          t.about(asked.difficulty),
          result.isRight && t.took(tenths(result.time)),
          card && (card.due === Infinity ? t.known : t.comesBack(monthAndDay(card.due, language))),
        ]
          .filter(Boolean)
          .join(adviceText[language].joiner)}
        {#if lesson && !result.isRight}<a href={resolve(`/learn/?lesson=${lesson}`)}>
            {t.lesson}
          </a>{/if}
      </p>
    {:else if link.theme === 'single'}
      <p class="muted">{t.forSpeed}</p>
    {:else if card}
      <p class="muted">{t.turned}</p>
    {:else if asked && link.mode === 'practise' && number === 0}
      <p class="muted">{t.noneDue}</p>
    {/if}
    {#if lacksGame && number === 0}<p class="muted">{t.noneInGame}</p>{/if}
  </PuzzleStage>
{/if}
{#if isSharing && asked}
  <Dialog title={t.link} onclose={() => (isSharing = false)}>
    <CopyField
      text={new URL(resolve(`/train/?puzzle=${asked.code}`), location.href).href}
      name={t.link}
      action={t.copy}
    />
  </Dialog>
{/if}

<style>
  p {
    margin: 0;
  }

  .eyebrow {
    min-height: 1.45em;
  }

  button.large.answer {
    flex: none;
    padding: 0 var(--space-l);
  }

  .spent {
    visibility: hidden;
  }
</style>
