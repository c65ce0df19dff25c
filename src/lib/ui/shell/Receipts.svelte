<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { Receipt } from '#lib/machine/inbox.ts';
  import { routePath } from '#lib/app/route.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../kit/Icon.svelte';
  import { filesText } from '#lib/text/files.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { inbox } from '#lib/app/inbox.svelte.ts';

  /** What the page makes of the files, once all are read. */
  const { children }: { children?: Snippet } = $props();
  const { language } = $derived(preferences);
  const t = $derived(filesText[language]);
  const { receipts, total, share = 0 } = $derived(inbox.context);
  const isBusy = $derived(receipts.length < total);
  const refused = $derived(receipts.filter(({ isRefused }) => isRefused));
  // What went wrong comes first, where it is not lost among a thousand successes.
  const listed = $derived([
    ...refused,
    ...receipts.filter(({ isRefused, isInHistory }) => !isRefused && !isInHistory),
  ]);
  const folded = $derived(receipts.filter(({ isInHistory }) => isInHistory));
  let section: HTMLElement | undefined = $state();

  let isWatched = false;

  // As work begins and ends, but not on coming back to receipts that have been read.
  $effect(() => {
    if (!section || !(isBusy || isWatched)) return;
    isWatched = isBusy;
    // After a change of page has scrolled to the top.
    requestAnimationFrame(() => section?.scrollIntoView({ block: 'nearest' }));
  });
</script>

{#snippet list(some: readonly Receipt[])}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <ul tabindex="0">
    {#each some as receipt (receipt)}
      <li>
        <span class={{ error: receipt.isRefused }}>
          <b>{receipt.name}</b>: {receipt.text(language)}
        </span>
        {#if receipt.open}<button onclick={receipt.open}>{t.open}</button>{/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if total > 0 && inbox.context.desk === routePath()}
  {const isFolding = $derived(!isBusy && total > 1 && folded.length > 0)}
  <section class="card" data-testid="receipts" bind:this={section}>
    <div class="body">
      {#if !isBusy}{@render children?.()}{/if}
      <div class="row">
        <p
          class={{ unseen: isFolding && listed.length === 0 }}
          role={refused.length > 0 ? 'alert' : 'status'}
          aria-busy={isBusy}
        >
          {#if total === 1 && !isBusy}
            <span class={{ error: refused.length > 0 }}>
              {receipts[0].name}: {receipts[0].text(language)}
            </span>
          {:else}
            <span class={{ error: refused.length > 0 }}>
              {t.progress(receipts.length, total, refused.length)}
            </span>
          {/if}
        </p>
        {#if !isBusy && total === 1 && folded.length > 0}
          <button onclick={receipts[0].open}>{t.open}</button>
        {/if}
      </div>
      {#if isBusy}
        <progress aria-label={t.working} max={total} value={receipts.length + share}></progress>
      {/if}
      {#if total > 1 && listed.length > 0}{@render list(listed)}{/if}
      {#if isFolding}
        <details class="fold">
          <summary class="muted">
            {listed.length > 0 ? t.games(folded.length) : t.progress(total, total, 0)}
          </summary>
          {@render list(folded)}
        </details>
      {/if}
    </div>
    {#if !isBusy}
      <button
        class="quiet icon close"
        aria-label={shellText[language].close}
        onclick={() => inbox.dismiss()}
      >
        <Icon icon={X} />
      </button>
    {/if}
  </section>
{/if}

<style>
  section.card {
    position: relative;
    padding-block: var(--space-m);
    overflow-wrap: anywhere;
    scroll-margin: var(--space-m);
  }

  /* Whatever comes first leaves the corner to Close. */
  .body > :global(:first-child),
  .row:first-child:has(.unseen) + details {
    margin-right: var(--control);
  }

  p {
    margin: var(--space-s) 0;
    font-weight: 700;
  }

  .close {
    position: absolute;
    top: var(--space-m);
    right: var(--space-s);
  }

  details.fold summary {
    justify-content: start;
    gap: var(--space-xs);
  }

  progress {
    width: 100%;
  }

  ul {
    max-height: 16rem;
    margin: var(--space-xs) 0 0;
    padding: 0;
    overflow: auto;
    font-size: var(--text-s);
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-s);
    padding: var(--space-xs) 0;
    border-top: 1px solid var(--line);
    content-visibility: auto;
    contain-intrinsic-size: auto 2.25rem;
  }

  button {
    flex: none;
  }
</style>
