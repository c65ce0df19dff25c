<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { shellText } from '#lib/text/shell.ts';
  import { notices } from './notices.svelte.ts';

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
  }

  const { load, props: passed }: Own = $props();
  let Loaded: Component<Props> | undefined = $state();

  $effect(() => {
    load().then(
      (module) => (Loaded = module.default),
      () => notices.show({ topic: 'load', text: (language) => shellText[language].brokenPage }),
    );
  });
</script>

<!--
  Wrap each use in `{#if !import.meta.env.SSR && …}`. Kit links the styles of whatever its prerenderer could
  import, which would put them on the first screen.
-->
{#if Loaded}<Loaded {...passed} />{/if}
