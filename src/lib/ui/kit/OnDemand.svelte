<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { notices } from '#lib/app/notices.svelte.ts';

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** No key reaches the page while it loads, just as none will once it is open. */
    isDialog?: boolean;
  }

  const { load, props: passed, isDialog = false }: Own = $props();
  let Loaded: Component<Props> | undefined = $state();
  let hasSettled = $state(false);

  $effect(() => {
    void load()
      .then((module) => (Loaded = module.default), notices.report)
      .finally(() => (hasSettled = true));
  });
</script>

<!--
  Wrap each use in `{#if !import.meta.env.SSR && …}`. Kit links the styles of whatever its prerenderer could
  import, which would put them on the first screen.
-->
{#if Loaded}<Loaded {...passed} />{:else if isDialog && !hasSettled}<i hidden data-opening></i>{/if}
