<script lang="ts">
  import { X } from 'lucide';
  import { tick, untrack, type Snippet } from 'svelte';
  import { holdSpeech } from '#lib/app/announcer.svelte.ts';
  import { appActor } from '#lib/app/tree.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { focusByWayOf, regainFocus } from './focus.ts';
  import Icon from './Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import './content.css';
  import './fields.css';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let closer: HTMLElement;
  let stop: HTMLElement;

  /** A screen reader says only the name and the focused control, unless the text describes it. */
  function describe(): void {
    const texts = [...dialog.querySelectorAll(':scope > :is(p, table)')];
    const ids = texts.map((text, index) => (text.id ||= `${id}-${index}`));
    if (ids.length > 0) dialog.setAttribute('aria-describedby', ids.join(' '));
  }

  /** Orca says nothing as a dialog opens, unless the focus is in a field or at the dialog's very end. */
  function introduce(): void {
    const first = document.activeElement;
    if (!(first instanceof HTMLElement) || first === closer || first.matches(':read-write')) return;
    stop.hidden = false;
    focusByWayOf(stop, () => first.focus({ preventScroll: true }));
  }

  /** A dialog that is removed, not closed, would leave the focus nowhere. A board renews its cells. */
  function giveBackFocus(opener: Element | null): void {
    const target = opener?.matches('[role=grid]') ? opener.querySelector('[tabindex="0"]') : opener;
    if (target instanceof HTMLElement) regainFocus(() => target.focus());
  }

  /** Escape takes the same way out as the buttons. A file picker's cancel bubbles here too. */
  function oncancel(event: Event): void {
    if (event.target !== dialog) return;
    event.preventDefault();
    onclose();
  }

  $effect(holdSpeech);

  $effect(() => {
    const opener = document.activeElement?.closest('[role=grid]') ?? document.activeElement;
    describe();
    untrack(() => appActor.send({ type: 'dialog', isOpen: true }));
    dialog.showModal();
    introduce();
    return () => {
      appActor.send({ type: 'dialog', isOpen: false });
      void tick().then(() => giveBackFocus(opener));
    };
  });
</script>

<dialog class="card" aria-label={title} bind:this={dialog} {onclose} {oncancel}>
  <h2>{title}</h2>
  {@render children()}
  <button
    class="quiet icon"
    aria-label={shellText[preferences.language].close}
    onclick={onclose}
    bind:this={closer}
  >
    <Icon icon={X} />
  </button>
  <span class="unseen" tabindex="-1" hidden bind:this={stop}></span>
</dialog>

<style>
  dialog {
    width: min(30rem, 100% - 1.5rem);
    padding: var(--space-xl);
    text-align: start;
    text-wrap: pretty;
  }

  dialog::backdrop {
    background: #1b100880;
  }

  h2 {
    margin: 0 2.5rem var(--space-l) 0;
    font-size: var(--text-l);
  }

  button {
    position: absolute;
    top: var(--space-m);
    right: var(--space-m);
  }

  @media (max-height: 500px) and (min-width: 560px) {
    dialog {
      max-height: calc(100dvh - var(--space-m));
      padding-block: var(--space-l) var(--space-m);
    }

    h2 {
      margin-bottom: var(--space-s);
    }

    button {
      top: var(--space-xs);
    }
  }

  /* On a phone it is a sheet, under the thumb. */
  @media (max-width: 559px) {
    dialog {
      width: 100%;
      max-width: none;
      margin-bottom: 0;
      padding: var(--space-xl) var(--space-l) max(var(--space-l), env(safe-area-inset-bottom));
      border-end-start-radius: 0;
      border-end-end-radius: 0;
    }
  }
</style>
