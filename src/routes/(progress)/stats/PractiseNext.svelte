<script lang="ts">
  import { resolve } from '$app/paths';
  import { advicePath } from '#lib/app/advice.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
  import type { Spec } from '#lib/core/spec.ts';
  import { FIRST_READING, type Advice } from '#lib/progress/gaps.ts';
  import { adviceText, adviceWords } from '#lib/text/advice.ts';
  import { unbroken } from '#lib/text/coach/time.ts';
  import { progressText } from '../text.ts';
  import { practiceText } from './text/practice.ts';

  interface Props {
    /** Undefined while the games are being reviewed. */
    advice: Advice | undefined;
    board: Spec;
    isTooLarge: boolean;
  }

  const { advice, board, isTooLarge }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
  const path = $derived(advicePath(advice, board));
  const weakness = $derived(
    advice?.kind === 'speed' ? advice.focus : advice?.kind === 'losses' ? advice.reason : undefined,
  );
</script>

<section class={['card featured', advice?.kind]} data-testid="priorities" data-weakness={weakness}>
  <h2 class="eyebrow">{t.title}</h2>
  {#if isTooLarge}
    <p>{t.tooLarge(MOST_REVIEWED_CELLS)}</p>
  {:else if !advice}
    <p>{t.soon}</p>
  {:else if advice.kind === 'early'}
    <h3>{t.tooFew(advice.missing)}</h3>
    <div class="dots" aria-hidden="true">
      {#each { length: FIRST_READING }, win (win)}
        <i class={{ done: win < FIRST_READING - advice.missing }}></i>
      {/each}
    </div>
  {:else}
    {const { title, why, more, share } = $derived(adviceWords(advice, language))}
    <h3>{title}</h3>
    <!-- The bars beside it say why, so a pattern's own figures are enough. -->
    <p>{unbroken([share ?? why, more].join(adviceText[language].joiner))}</p>
  {/if}
  {#if path}
    <a class="button primary large" href={resolve(path)}>{t.start}</a>
  {:else if advice}
    <a class="button primary large" href={resolve('/')}>{progressText[language].play}</a>
  {/if}
</section>

<style>
  section.card {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
    padding-block: var(--space-l);
  }

  /* In one column it comes before the bars, so that it is on the first screen. */
  @media (max-width: 699px) {
    section {
      order: -1;
    }
  }

  /* Why games are lost comes before how fast they are won. */
  .losses {
    order: -1;
  }

  h3,
  p {
    margin: 0;
  }

  h3 {
    font-size: var(--text-l);
  }

  p {
    line-height: 1.35;
  }

  a {
    margin-top: auto;
  }

  .dots {
    display: flex;
    gap: var(--space-s);
    margin-bottom: var(--space-s);
  }

  i {
    width: 16px;
    height: 16px;
    border: 2px solid var(--stroke);
    border-radius: var(--round);
  }

  .done {
    border-width: 8px;
  }
</style>
