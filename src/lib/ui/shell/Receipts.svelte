<script lang="ts">
  import { X } from 'lucide';
  import { routePath } from '#lib/app/route.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../kit/Icon.svelte';
  import { filesText } from '#lib/text/files.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { inbox } from '#lib/app/inbox.svelte.ts';

  const { language } = $derived(preferences);
  const t = $derived(filesText[language]);
  const { receipts, total, share = 0 } = $derived(inbox.context);
  const isBusy = $derived(receipts.length < total);
  const refused = $derived(receipts.filter(({ isRefused }) => isRefused));
  // What went wrong comes first, where it is not lost among a thousand successes.
  const listed = $derived([...refused, ...receipts.filter(({ isRefused }) => !isRefused)]);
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

{#if total > 0 && inbox.context.desk === routePath()}
  <section class="card" data-testid="receipts" bind:this={section}>
    <div role={refused.length > 0 ? 'alert' : 'status'} aria-busy={isBusy}>
      <h2>{t.progress(receipts.length, total, refused.length)}</h2>
      {#if total === 1 && !isBusy}
        <p class={{ error: refused.length > 0 }}>
          {receipts[0].name}: {receipts[0].text(language)}
        </p>
      {/if}
    </div>
    {#if isBusy}<progress aria-label={t.working} max={total} value={receipts.length + share}
      ></progress>{/if}
    {#if !isBusy && total === 1 && receipts[0].isInHistory}
      <button onclick={receipts[0].open}>{t.open}</button>
    {:else if total > 1}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
      <ul tabindex="0">
        {#each listed as receipt (receipt)}
          <li>
            <span class={{ error: receipt.isRefused }}>
              <b>{receipt.name}</b>: {receipt.text(language)}
            </span>
            {#if receipt.open}<button onclick={receipt.open}>{t.open}</button>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if !isBusy}
      <button
        class="quiet close"
        aria-label={shellText[language].close}
        onclick={() => inbox.dismiss()}
      >
        <Icon icon={X} />
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    position: relative;
    overflow-wrap: anywhere;
    scroll-margin: 0.75rem;
  }

  section.card h2 {
    margin-right: var(--control);
  }

  p {
    margin: 0 0 0.5rem;
  }

  .close {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
    padding: 0;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  ul {
    max-height: 22rem;
    margin: 0;
    padding: 0;
    overflow: auto;
    font-size: 0.92rem;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    content-visibility: auto;
    contain-intrinsic-size: auto 2.25rem;
  }

  button {
    flex: none;
  }
</style>
