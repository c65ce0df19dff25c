<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { dropParams } from '#lib/app/address.ts';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { usePuzzles } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { TrainSeries, type Asked } from './series.ts';
  import type { TrainLink } from '#lib/training/link.ts';
  import type { Ratings } from '#lib/training/rating.ts';
  import { gameEntryId, type Card } from '#lib/training/schedule.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { monthAndDay } from '#lib/text/dates.ts';
  import { trainingText } from '#lib/text/training.ts';
  import PuzzleStage from '../PuzzleStage.svelte';
  import CopyField from '#lib/ui/kit/CopyField.svelte';

  interface Props {
    link: TrainLink;
    ratings: Ratings;
    cards: readonly Card[];
    modes: Snippet;
    onstate: (state: 'asking' | 'right' | 'wrong' | undefined) => void;
  }

  const { link, ratings, cards, modes, onstate }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(trainingText[language]);
  // The page makes a new series for each address.
  const series = new TrainSeries(untrack(() => link));
  let next: HTMLElement | undefined = $state();
  let found: Asked | undefined = $state.raw();
  const actor = usePuzzles(async (number) => (found = await series.find(number)).puzzle);
  const snapshot = useSnapshot(actor);
  const { result, number } = $derived(snapshot.current.context);
  const asked = $derived(snapshot.current.matches('posed') ? found : undefined);
  const source = $derived(asked?.source);
  const card = $derived(
    typeof source === 'object' ? cards.find(({ id }) => id === source.id) : undefined,
  );
  const isRight = $derived(snapshot.current.matches({ posed: 'right' }));
  const canShow = $derived(snapshot.current.can({ type: 'show' }) && !result);
  // A named pattern's own explanation links to its lesson.
  const lesson = $derived(
    (['chords', 'three', 'counting', 'guessing'] as const).find((name) => name === asked?.theme),
  );
  const caption = $derived.by(() => {
    if (source === 'link' || source === 'seen') return t.sources[source];
    if (card) return t.sources[card.cause];
    // Among mixed puzzles the theme would give the answer away.
    return asked && (result || link.theme) ? t.themes[asked.theme] : '';
  });
  const lacksGame = $derived(
    link.game !== undefined && !cards.some(({ game }) => game === gameEntryId(link.game ?? '')),
  );

  $effect(() => {
    onstate(asked && (isRight ? 'right' : result ? 'wrong' : 'asking'));
    return () => onstate(undefined);
  });

  actor.on('settled', (settled) => {
    if (!found) return;
    found = series.record(found, settled);
    if (found.source === 'rated') tell(() => t.newRating(ratings.rating));
  });

  actor.on('posed', (posed) => posed.number > 0 && dropParams(['puzzle']));

  function show(): void {
    if (!canShow) return;
    actor.send({ type: 'show' });
    next?.focus();
  }

  onMount(() => actor.send({ type: 'start', count: Infinity }));
</script>

<PuzzleStage {actor}>
  {#snippet heading()}
    {@render modes()}
    <p class="score">
      <span>
        {t.rating} <b data-testid="rating">{ratings.rating}</b>
        {#if result && source === 'rated'}
          <span class={result.isRight ? 'gain' : 'error'}>
            {result.isRight ? '+' : '−'}{Math.abs(ratings.change)}
          </span>
        {/if}
      </span>
      <span class="muted" data-testid="caption">{caption}</span>
    </p>
  {/snippet}
  {#snippet buttons()}
    <!-- Only marked as disabled, so that they keep the focus. -->
    <button
      class={{ primary: result }}
      aria-disabled={!result}
      bind:this={next}
      onclick={() => result && actor.send({ type: 'next' })}
    >
      {t.next}
    </button>
    <button aria-disabled={!canShow} onclick={show}>
      {t.answer}
    </button>
  {/snippet}
  {#if asked && result}
    <p class="muted">
      {t.about(asked.difficulty)}
      {#if result.isRight}{t.took(tenths(result.time))}{/if}
      {#if card}{card.due === Infinity
          ? t.known
          : t.comesBack(monthAndDay(card.due, language))}{/if}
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
  {#if asked}
    <details>
      <summary class="muted">{t.link}</summary>
      <CopyField
        text={new URL(resolve(`/train/?puzzle=${asked.code}`), location.href).href}
        name={t.link}
        action={t.copy}
      />
    </details>
  {/if}
</PuzzleStage>

<style>
  p {
    margin: 0;
  }

  .score {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem;
    height: 1.9rem;
    margin-top: 0.3rem;
    white-space: nowrap;
  }

  .score .muted {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  b {
    font-size: 1.25rem;
  }

  .gain {
    color: var(--good);
  }

  button {
    min-width: 5.5rem;
  }

  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  summary {
    width: fit-content;
    line-height: var(--control);
    cursor: pointer;
  }
</style>
