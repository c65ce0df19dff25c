<script lang="ts">
  import { routePath } from '#lib/app/route.ts';
  import { resolve } from '$app/paths';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { speechText } from '#lib/text/speech.ts';
  import { hintText } from '#lib/text/coach/hints.ts';
  import { unbroken } from '#lib/text/coach/time.ts';
  import type { Presentation } from './presentation.ts';
  import './marks.css';

  interface Props {
    shown: Presentation | undefined;
    isPraise?: boolean;
    /** For a second copy of words that are already spoken. */
    isSilent?: boolean;
    /** Changes with each request, so that one which brings the same words is answered too. */
    request?: unknown;
  }

  const { shown, isPraise = false, isSilent = false, request }: Props = $props();
  const asked = $derived(request);
  const words = $derived(
    (shown?.lines ?? [])
      .map((line) =>
        line
          .map((piece) => (typeof piece === 'string' ? piece : piece.letter + piece.place))
          .join('')
          .trim(),
      )
      // A headline has no full stop, and would run into the next line.
      .map((line) =>
        /[\p{L}\d)）%]$/u.test(line) ? speechText[preferences.language].sentence(line) : line,
      )
      .join(' '),
  );
  let said = '';

  // A live region of its own would be read in pieces, in any order. Words that only add to the
  // last are said from where those ended.
  $effect(() => {
    void asked;
    const news = (words.startsWith(said) && words.slice(said.length).trim()) || words;
    said = words;
    if (news && !isSilent) tell(() => news);
  });
</script>

<div data-testid="explanation" class={{ praise: isPraise }}>
  {#each shown?.lines ?? [] as line (line)}
    <p>
      {#each line as piece, index (index)}
        {#if typeof piece === 'string'}{unbroken(piece)}{:else}<span class={['chip', piece.role]}>
            {piece.letter}<span class="place">{piece.place}</span>
          </span>{/if}
      {/each}
    </p>
  {/each}
</div>
{#if shown?.lesson && routePath() !== '/learn'}
  <a href={resolve(`/learn/?lesson=${shown.lesson}`)}>
    {hintText[preferences.language].lesson(shown.lesson)}
  </a>
{/if}

<style>
  div {
    display: grid;
    gap: 0.35rem;
    font-size: var(--text-m);
    line-height: 1.45;
    text-align: var(--words-align, start);
  }

  .praise p:first-child {
    color: var(--good);
    font-weight: 700;
  }

  /* Spoken only. Taking it out of the flow would let a full stop wrap away from its letter. */
  .place {
    font-size: 0;
  }

  p {
    margin: 0;
  }

  a {
    display: inline-flex;
    align-items: center;
    justify-self: start;
    min-height: var(--control);
    font-size: 0.875rem;
  }

  /* A small screen has no room to give each sentence a line of its own. */
  @media (max-height: 700px), (max-width: 599px) {
    div {
      display: block;
      font-size: 0.94rem;
      line-height: 1.5;
    }

    p {
      display: inline;
    }

    a {
      min-height: 0;
    }

    p:not(:last-child, :lang(zh))::after {
      content: ' ';
    }
  }
</style>
