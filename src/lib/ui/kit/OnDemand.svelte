<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { notices } from '#lib/app/notices.svelte.ts';

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
  }

  const { load, props: passed }: Own = $props();
  let Loaded: Component<Props> | undefined = $state();

  $effect(() => {
    load().then((module) => (Loaded = module.default), notices.report);
  });
</script>

<!--
  Wrap each use in `{#if !import.meta.env.SSR && …}`. Kit links the styles of whatever its prerenderer could
  import, which would put them on the first screen.
-->
{#if Loaded}<Loaded {...passed} />{/if}
