<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';

  const { id, title, children }: { id: string; title: string; children: Snippet } = $props();
  let details: HTMLDetailsElement;

  // A link to a topic opens it, also from a page that was prerendered with all of them shut.
  $effect(() => {
    if (page.url.hash !== `#${id}`) return;
    details.open = true;
    details.scrollIntoView();
  });
</script>

<details class="fold" {id} bind:this={details}>
  <summary><h2>{title}</h2></summary>
  <div>{@render children()}</div>
</details>

<style>
  details:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  summary {
    padding: var(--space-l) 0;
  }

  h2 {
    margin: 0;
    font-size: var(--text-m);
  }

  [open] h2 {
    color: var(--accent);
  }

  div {
    padding-bottom: var(--space-l);
  }
</style>
