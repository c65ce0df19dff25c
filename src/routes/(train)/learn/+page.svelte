<script lang="ts">
  import { onMount } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { LESSONS, type Lesson } from '#lib/training/course/steps.ts';
  import { courseText } from '#lib/text/course.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Page from '#lib/ui/shell/Page.svelte';
  import Course from './Course.svelte';
  import Exercise from './Exercise.svelte';

  const { language } = $derived(preferences);
  let lesson: Lesson | undefined = $state();
  let isChosen = $state(false);

  onMount(() => void training.load());

  afterNavigate(({ type }) => {
    const asked = new URL(location.href).searchParams.get('lesson');
    lesson = LESSONS.find((name) => name === asked);
    isChosen = type !== 'enter';
  });
</script>

<Page
  title={lesson ? shellText[language].pages.learn : courseText[language].course}
  isImmersive={lesson !== undefined}
>
  {#if training.log && lesson}
    {#key lesson}<Exercise {lesson} log={training.log} takesFocus={isChosen} />{/key}
  {:else if training.log}
    <Course log={training.log} />
  {/if}
</Page>
