<script lang="ts">
  import { ChevronRight, type IconNode } from 'lucide';
  import Icon from './Icon.svelte';

  interface Props {
    icon: IconNode;
    title: string;
    note?: string;
    /** Already resolved. Without one the row is a button. */
    href?: string;
    onclick?: () => void;
  }

  const { icon, title, note, href, onclick }: Props = $props();
</script>

{#snippet face()}
  <span class="picture"><Icon {icon} /></span>
  <span class="words">
    <b>{title}</b>
    {#if note}<span class="muted">{note}</span>{/if}
  </span>
  <Icon icon={ChevronRight} />
{/snippet}

<!-- A way to somewhere. Rows stand together in a `card list`. -->
{#if href}
  <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the caller has resolved it -->
  <a class="list-row" {href}>{@render face()}</a>
{:else}
  <button class="list-row" {onclick}>{@render face()}</button>
{/if}

<style>
  .list-row {
    display: flex;
    align-items: center;
    gap: var(--space-m);
    width: 100%;
    min-height: 64px;
    padding: var(--space-s) 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: var(--text-m);
    font-weight: inherit;
    line-height: 1.3;
    text-align: start;
  }

  .list-row:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .list-row:hover b {
    color: var(--accent);
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 42px;
    border-radius: calc(var(--radius) * 0.85);
    background: var(--soft);
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
  }

  b {
    color: var(--ink);
    font-weight: 800;
  }
</style>
