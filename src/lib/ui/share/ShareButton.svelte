<script lang="ts">
  import { Check, Ellipsis, Share } from 'lucide';
  import { untrack } from 'svelte';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { useChild } from '#lib/app/tree.ts';
  import { browserSharing } from '#lib/platform/sharing.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { shareText } from '#lib/text/share.ts';
  import Dialog from '../kit/Dialog.svelte';
  import Icon from '../kit/Icon.svelte';
  import ByHand from './ByHand.svelte';
  import { useOffer } from './offer.svelte.ts';
  import ShareDialog from './ShareDialog.svelte';

  interface Props {
    /** Read once: another game needs another button. */
    record: GameRecord;
    isOwn?: boolean;
    isAnswer?: boolean;
    look: 'primary' | 'primary large' | 'icon';
    label?: string;
  }

  const { record, isOwn = true, isAnswer = false, look, label }: Props = $props();
  const t = $derived(shareText[preferences.language]);
  const offer = untrack(() => useOffer(record, isOwn, isAnswer));
  const sharing = useChild('sharing', browserSharing);
  const snapshot = useSnapshot(sharing);
  const isCopied = $derived(snapshot.current.matches({ ready: 'copied' }));
  let showsMore = $state(false);
  let card: File | undefined;

  // Drawn beforehand, as Safari opens its sheet only straight after a press.
  $effect(() => {
    if (offer.isReady && 'canShare' in navigator) void offer.card().then((drawn) => (card = drawn));
  });

  $effect(() => {
    if (isCopied) tell(() => t.pasteIt);
  });

  async function share(): Promise<void> {
    const message = await offer.message();
    if (message) sharing.send({ type: 'share', message: { ...message, card } });
    else showsMore = true;
  }

  /** Out of the panel, which would clip it. */
  function float(word: HTMLElement): () => void {
    (word.closest('dialog') ?? document.body).append(word);
    return () => word.remove();
  }
</script>

<button
  class={look}
  aria-label={label ?? t.share}
  title={look === 'icon' ? t.share : undefined}
  data-testid="share"
  disabled={!offer.isReady}
  onclick={share}
>
  {#if !label}<Icon icon={isCopied ? Check : Share} />{/if}
  {#if look !== 'icon'}{label ?? t.share}{/if}
</button>
<button
  class="quiet icon more"
  aria-label={t.more}
  aria-haspopup="dialog"
  title={t.more}
  disabled={!offer.isReady}
  onclick={() => (showsMore = true)}
>
  <Icon icon={Ellipsis} />
</button>
{#if isCopied}
  <span hidden>
    <!-- No live region, even a silent one: Orca would drop the spoken line as its duplicate. -->
    <p data-testid="copied" {@attach float}>
      <Icon icon={Check} />{t.pasteIt}
    </p>
  </span>
{:else if snapshot.current.matches({ ready: 'byHand' })}
  <Dialog title={t.share} onclose={() => sharing.send({ type: 'close' })}>
    <ByHand message={snapshot.current.context.message} />
  </Dialog>
{/if}
{#if showsMore}<ShareDialog {offer} onclose={() => (showsMore = false)} />{/if}

<style>
  .primary {
    flex-grow: 1;
  }

  .more {
    order: 1;
  }

  /* Above every page's buttons, and below its first row. */
  p {
    position: fixed;
    z-index: 10;
    top: 26%;
    left: 50%;
    display: flex;
    align-items: center;
    gap: var(--space-s);
    margin: 0;
    padding: var(--space-m) var(--space-l);
    border: 1px solid transparent;
    border-radius: var(--round);
    background: var(--ink);
    color: var(--page);
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
    translate: -50%;
  }

  /* Over the board, which stands left of the result. */
  @media (max-height: 500px) {
    p {
      left: 38%;
    }
  }
</style>
