<script lang="ts">
  import { pictureActor } from '#lib/app/picture.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { followPositionLink } from './link.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import Face from '#lib/ui/art/Face.svelte';
  import { pictureText } from '#lib/text/picture.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import { regainFocus } from '#lib/ui/kit/focus.ts';
  import Page from '#lib/ui/shell/Page.svelte';
  import Editor from './Editor.svelte';
  import Framer from './Framer.svelte';
  import Invitation from './Invitation.svelte';
  import './position.css';

  const { language } = $derived(preferences);
  const t = $derived(pictureText[language]);
  const picture = useSnapshot(pictureActor);
  const { placing } = $derived(picture.current.context);
  const isFraming = $derived(picture.current.matches('framing'));
  const isIdle = $derived(picture.current.matches('idle'));
  const isInviting = $derived(sketch.snapshot.matches({ desk: 'inviting' }));
  const isEditing = $derived(isIdle && !isInviting);
  const title = $derived(shellText[language].pages.position);
  let stage: HTMLElement;
  let wasShown = false;

  followPositionLink();

  // Each stage replaces the last, with the button that had the focus, and is read from its top.
  $effect(() => {
    void [isFraming, isIdle, isInviting];
    if (wasShown) {
      scrollTo(0, 0);
      if (document.activeElement === document.body && (isFraming || isIdle))
        regainFocus(() => stage.focus({ preventScroll: true }));
    }
    wasShown = true;
  });
</script>

<Page {title}>
  <!-- The editor says its own answer, so a name keeps it from being read out whole. -->
  <div
    tabindex="-1"
    role={isEditing ? 'group' : undefined}
    aria-label={isEditing ? title : undefined}
    bind:this={stage}
  >
    {#if isIdle && isInviting}
      <Invitation />
    {:else if isEditing}
      <Editor />
    {:else if isFraming && placing}
      <Framer
        picture={placing.picture}
        start={placing.frame}
        isFound={picture.current.matches({ framing: 'mending' })}
      />
    {:else}
      <section class="drop-zone">
        <Face mood={picture.current.matches('failed') ? 'crying' : 'puzzled'} />
        {#if picture.current.matches('failed')}
          <Failure onretry={() => pictureActor.send({ type: 'retry' })} />
        {:else}
          <p role="status">{t.reading}</p>
        {/if}
        <button onclick={() => pictureActor.send({ type: 'cancel' })}>{t.cancel}</button>
      </section>
    {/if}
  </div>
</Page>

<style>
  div {
    outline: none;
  }

  section {
    --face: 96px;
    min-height: 60svh;
  }
</style>
