<script lang="ts">
  import { onMount } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { useMistakes } from './mistakes.svelte.ts';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { parseTrainLink, TRAIN_MODES, type TrainLink } from '#lib/training/link.ts';
  import { entriesOf } from '#lib/training/log.ts';
  import { ratingsOf } from '#lib/training/rating.ts';
  import { cardsOf, dueCards } from '#lib/training/schedule.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { trainingText } from '#lib/text/training.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import Puzzles from './Puzzles.svelte';
  import Rush from './Rush.svelte';
  import Strengths from './Strengths.svelte';
  import WhatNext from './WhatNext.svelte';

  const { language, settings } = $derived(preferences);
  const t = $derived(trainingText[language]);
  let link: TrainLink | undefined = $state.raw();
  let puzzleState: string | undefined = $state();
  const stored = useStoredGames();
  const search = useMistakes(
    () => stored.list,
    () => link?.game,
  );
  const log = $derived(training.log ?? []);
  const ratings = $derived(ratingsOf(entriesOf(log, 'answer')));
  const cards = $derived(cardsOf(log, settings.claimedNames));
  const due = $derived(dueCards(cards, log, Date.now()).length);

  onMount(() => void training.load());

  afterNavigate(() => {
    try {
      const next = parseTrainLink(location.search);
      // The Rush tab leaves a rush as it is.
      if (next.mode !== 'rush' || link?.mode !== 'rush') link = next;
    } catch (error) {
      notices.report(error, 'link');
      link = { mode: 'rated' };
    }
  });
</script>

{#snippet modes()}
  <nav class="segments" aria-label={t.modesLabel}>
    {#each TRAIN_MODES as mode (mode)}
      <a
        class="button quiet"
        href={resolve(mode === 'rated' ? '/train/' : `/train/?mode=${mode}`)}
        aria-current={link?.mode === mode ? 'page' : undefined}
      >
        {t.modes[mode]}
      </a>
    {/each}
  </nav>
{/snippet}

<Page title={shellText[language].places.train} puzzle={puzzleState}>
  <div class="train">
    <div class="next">
      {#if training.log && search.isDone}<WhatNext
          isPractising={link?.mode === 'practise'}
          {log}
          {due}
          {ratings}
          games={stored.list ?? []}
        />{/if}
    </div>
    <section class="card">
      {#key link}
        {#if !link || !training.log || (link.mode === 'practise' && !search.isDone)}
          <div class="waiting-room">
            {@render modes()}
            {#if search.hasFailed}<Failure onretry={search.retry} />
            {:else if link?.mode === 'practise'}<p class="muted">{t.searching}</p>{/if}
          </div>
        {:else if link.mode === 'rush'}
          <Rush {modes} />
        {:else}
          <Puzzles {link} {modes} {ratings} {cards} onstate={(state) => (puzzleState = state)} />
        {/if}
      {/key}
    </section>
    <Strengths {ratings} />
  </div>
</Page>

<style>
  .train {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  .train > :global(section.card) {
    margin: 0;
  }

  .next {
    min-height: max(var(--control), 2.4rem);
    padding-left: 0.25rem;
  }

  nav > a {
    flex: 1;
  }

  .waiting-room {
    min-height: 70dvh;
  }

  /* A phone on its side has room for the puzzle alone. */
  @media (max-height: 500px) {
    .train > section {
      order: -1;
    }
  }
</style>
