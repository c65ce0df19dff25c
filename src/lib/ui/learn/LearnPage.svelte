<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { LESSONS, type Lesson } from '#lib/coach/lesson-names.ts';
  import { lessonText } from '#lib/text/coach/lessons.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Page from '../shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import Exercise from './Exercise.svelte';

  const { language, settings } = $derived(preferences);
  const t = $derived(lessonText[language]);
  const done = $derived(settings.lessonsDone);
  let lesson: Lesson = $state(LESSONS[0]);
  let isChosen = $state(false);
  const next: Lesson | undefined = $derived(LESSONS[LESSONS.indexOf(lesson) + 1]);

  // The stored settings arrive after the layout has mounted, which is after this page.
  onMount(() =>
    queueMicrotask(() => {
      const asked = new URL(location.href).searchParams.get('lesson');
      lesson =
        LESSONS.find((name) => name === asked) ??
        LESSONS.find((name) => !done.includes(name)) ??
        LESSONS[0];
    }),
  );

  function choose(chosen: Lesson): void {
    lesson = chosen;
    isChosen = true;
  }

  function markDone(): void {
    if (!done.includes(lesson)) preferences.change({ lessonsDone: [...done, lesson] });
  }
</script>

<Page title={shellText[language].pages.learn}>
  <section class="card">
    {#key lesson}
      <Exercise {lesson} takesFocus={isChosen} onsolved={markDone}>
        {#if next}
          <button class="primary" onclick={() => next && choose(next)}>{t.next}</button>
        {:else}
          <a class="button primary" href={resolve('/?size=9x9&noguess=1')}>{t.finished}</a>
        {/if}
      </Exercise>
    {/key}
  </section>
  <div class="row" role="group" aria-label={t.list}>
    {#each LESSONS as name, index (name)}
      <button aria-pressed={name === lesson} onclick={() => choose(name)}>
        {index + 1}. {t.lessons[name][0]}
        {#if done.includes(name)}<span role="img" aria-label={t.isDone}>✓</span>{/if}
      </button>
    {/each}
  </div>
</Page>
