<script lang="ts">
  import { Puzzle, RotateCcw, Route, Timer, Zap } from 'lucide';
  import { resolve } from '$app/paths';
  import { advicePath, useAdvice } from '#lib/app/advice.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { historyOf, ownGames } from '#lib/progress/own-games.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { adviceWords } from '#lib/text/advice.ts';
  import { courseText, stepTitle } from '#lib/text/course.ts';
  import { trainingText } from '#lib/text/training.ts';
  import { isSkippedTo, stepsDone } from '#lib/training/course/progress.ts';
  import { STEPS } from '#lib/training/course/steps.ts';
  import type { Ratings } from '#lib/training/rating.ts';
  import { recommend, type Agenda } from '#lib/training/recommend.ts';
  import { bestRush } from '#lib/training/series.ts';
  import { SET_SIZE } from '#lib/training/set-run.ts';
  import StepButton from '#lib/ui/coach/StepButton.svelte';
  import ListRow from '#lib/ui/kit/ListRow.svelte';
  import Featured from '../Featured.svelte';
  import Patterns from './Patterns.svelte';
  import { trainText } from './text.ts';

  const {
    agenda,
    ratings,
    games,
  }: { agenda: Agenda; ratings: Ratings; games: readonly Summary[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trainText[language]);
  const course = $derived(courseText[language]);
  const history = $derived(historyOf(ownGames(games, preferences.settings.claimedNames)));
  const adviser = useAdvice(() => history);
  const path = $derived(advicePath(adviser.advice, history[0]));
  const pick = $derived(recommend(agenda, Date.now(), path !== undefined));
  const best = $derived(bestRush(agenda.log));
</script>

{#snippet set(title: string, note: string, query: string)}
  <Featured eyebrow={t.forYou} {title} {note}>
    <a class="button primary large" href={resolve(`/train/?${query}`)}>{t.start}</a>
  </Featured>
{/snippet}

<div class="stack">
  {#if !adviser.isSettled}
    <div style:visibility="hidden">{@render set(t.aSet(SET_SIZE), t.reasons.rated, '')}</div>
  {:else if pick.kind === 'advice' && adviser.advice && path}
    {const { title, why, share } = $derived(adviceWords(adviser.advice, language))}
    <Featured eyebrow={t.forYou} {title} note={share ?? why}>
      <a class="button primary large" href={resolve(path)}>{t.start}</a>
    </Featured>
  {:else if pick.kind === 'course'}
    <Featured
      eyebrow={t.forYou}
      title={stepTitle(pick.step, language)}
      note={isSkippedTo(agenda.log, pick.step) ? course.skipped : t.reasons[pick.step.kind]}
    >
      <StepButton step={pick.step} look="primary large">{t.start}</StepButton>
    </Featured>
  {:else if pick.kind === 'mistakes'}
    {@render set(course.mistakes(pick.count), t.reasons.mistakes, 'mode=practise')}
  {:else if pick.kind === 'theme'}
    {@render set(trainingText[language].themes[pick.theme], t.reasons.theme, `theme=${pick.theme}`)}
  {:else}
    {@render set(t.aSet(SET_SIZE), t.reasons.rated, 'mode=rated')}
  {/if}
  <div class="columns">
    <div class="card list">
      <ListRow
        icon={Route}
        title={course.course}
        note={course.steps(stepsDone(agenda.log), STEPS.length)}
        href={resolve('/learn/')}
      />
      <ListRow
        icon={Puzzle}
        title={t.puzzles}
        note={t.ratingIs(ratings.rating)}
        href={resolve('/train/?mode=rated')}
      />
      <ListRow
        icon={Timer}
        title={t.sprints}
        note={t.sprintsNote}
        href={resolve('/train/?mode=sprint')}
      />
      <ListRow
        icon={Zap}
        title={t.rush.title}
        note={best > 0 ? t.rush.best(best) : t.rush.length}
        href={resolve('/train/?mode=rush')}
      />
      {#if agenda.due > 0 && pick.kind !== 'mistakes'}
        <ListRow
          icon={RotateCcw}
          title={course.mistakes(agenda.due)}
          href={resolve('/train/?mode=practise')}
        />
      {/if}
    </div>
    <Patterns {ratings} />
  </div>
</div>

<style>
  @media (min-width: 900px) and (min-height: 501px) {
    .columns {
      grid-template-columns: 2fr 3fr;
      align-items: stretch;
    }

    .list {
      display: grid;
      max-height: 24rem;
    }
  }
</style>
