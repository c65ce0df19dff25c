<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { clearSpoken, spokenLines, tell } from '#lib/app/announcer.svelte.ts';
  import { FOCUS_STOP } from '../kit/focus.ts';

  const lines = $derived(spokenLines());

  afterNavigate(({ type }) => {
    if (type === 'enter') return;
    clearSpoken();
    tell((speech) => speech.sentence(document.title));
  });
</script>

<!-- Lines are added and never rewritten, so that one which follows at once cannot replace another. -->
<div class="unseen" aria-live="polite" data-testid="voice">
  {#each lines as line (line.id)}
    <div class={{ spoken: line === lines.at(-1) }}>{line.text}</div>
  {/each}
</div>
<div class="unseen" id={FOCUS_STOP} tabindex="-1"></div>

<style>
  .unseen {
    position: fixed;
    top: 0;
  }

  /* Kit's own region would cut in with the title whenever a new game tidies the address. */
  :global(#svelte-announcer) {
    display: none;
  }
</style>
