<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { useAgenda } from '#lib/app/agenda.svelte.ts';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { parseTrainLink, type TrainLink } from '#lib/training/link.ts';
  import { entriesOf } from '#lib/training/log.ts';
  import { ratingsOf } from '#lib/training/rating.ts';
  import EmptyState from '#lib/ui/kit/EmptyState.svelte';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import TaskBar from '../TaskBar.svelte';
  import Home from './Home.svelte';
  import Puzzles from './Puzzles.svelte';
  import Rush from './Rush.svelte';
  import Sprints from './Sprints.svelte';
  import { trainText } from './text.ts';

  const { language } = $derived(preferences);
  const t = $derived(trainText[language]);
  let link: TrainLink | 'home' | undefined = $state.raw();
  let isChosen = $state(false);
  let puzzleState: string | undefined = $state();
  const task = $derived(link === 'home' ? undefined : link);
  const stored = useStoredGames();
  const agenda = useAgenda(
    () => stored.list,
    () => task?.game,
  );
  const { search } = agenda;
  const ratings = $derived(ratingsOf(entriesOf(agenda.log, 'answer')));

  afterNavigate(({ type }) => {
    isChosen = type !== 'enter';
    try {
      link = parseTrainLink(location.search) ?? 'home';
    } catch (error) {
      notices.report(error, 'link');
      link = 'home';
    }
  });
</script>

<Page
  title={shellText[language].places.train}
  puzzle={puzzleState}
  isImmersive={task !== undefined}
>
  {#if link && training.log}
    {#key link}
      {#if !task}
        {#if stored.list}<Home {agenda} {ratings} games={stored.list} />{/if}
        {#if search.hasFailed}<Failure onretry={search.retry} />{/if}
      {:else if task.mode === 'rush'}
        <Rush />
      {:else if task.mode === 'sprint'}
        {#if stored.list}<Sprints link={task} games={stored.list} />{/if}
      {:else if task.mode === 'practise' && !search.isDone}
        <TaskBar to="/train/" label={t.set.leave} />
        {#if search.hasFailed}
          <Failure onretry={search.retry} />
        {:else}
          <EmptyState mood="puzzled" text={t.searching} />
        {/if}
      {:else}
        <Puzzles link={task} {isChosen} {ratings} onstate={(state) => (puzzleState = state)} />
      {/if}
    {/key}
  {/if}
</Page>
