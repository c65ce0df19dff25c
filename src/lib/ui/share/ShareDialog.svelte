<script lang="ts">
  import { Download, Film, Image, Link } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { useChild } from '#lib/app/tree.ts';
  import { MOST_NICKNAME_LETTERS } from '#lib/formats/race-link.ts';
  import type { SharedKind } from '#lib/formats/share.ts';
  import type { Message } from '#lib/machine/sharing.ts';
  import { download } from '#lib/platform/download.ts';
  import { browserSharing } from '#lib/platform/sharing.ts';
  import { shareText } from '#lib/text/share.ts';
  import Dialog from '../kit/Dialog.svelte';
  import Icon from '../kit/Icon.svelte';
  import ByHand from './ByHand.svelte';
  import { nickname, type Offer } from './offer.svelte.ts';

  const { offer, onclose }: { offer: Offer; onclose: () => void } = $props();
  const t = $derived(shareText[preferences.language]);
  const sharing = useChild('sharing', browserSharing);
  const snapshot = useSnapshot(sharing);
  /** Null where a link would be too long. */
  let made: Record<SharedKind, Message | null> | undefined = $state.raw();

  // All at once, so that none moves another.
  $effect(() => {
    const making = Promise.all([offer.link('challenge'), offer.link('game')]);
    void making.then(([challenge, game]) => (made = { challenge, game }));
  });

  async function copy(kind: SharedKind): Promise<void> {
    // A race's link is made at the press, so that it has the nickname as it now stands.
    const message = kind === 'game' ? made?.game : await offer.link(kind);
    if (message) sharing.send({ type: 'copy', message });
  }

  const save = (file?: File): void => file && download(file.name, file);
</script>

<!-- It waits for its buttons, so that the focus begins on the first. -->
{#if made}
  <Dialog title={t.share} {onclose}>
    <div class="stack">
      {#if !made.challenge || !made.game}<p class="note">{t.tooLong}</p>{/if}
      {#if made.challenge}
        <button onclick={() => copy('challenge')}><Icon icon={Link} />{t.copy.challenge}</button>
      {:else}
        <button onclick={() => offer.file('challenge').then(save)}>
          <Icon icon={Download} />{t.saveFile}
        </button>
      {/if}
      {#if made.game}
        <button onclick={() => copy('game')}><Icon icon={Film} />{t.copy.game}</button>
      {/if}
      <button onclick={() => offer.file('game').then(save)}>
        <Icon icon={Download} />{t.saveReplay}
      </button>
      {#if offer.hasCard}
        <button onclick={() => offer.card().then(save)}><Icon icon={Image} />{t.saveCard}</button>
      {/if}
      <label>
        {t.nickname}
        <input
          type="text"
          maxlength={MOST_NICKNAME_LETTERS}
          autocomplete="nickname"
          bind:value={nickname.current}
        />
      </label>
      <p class="good" role="status">
        {snapshot.current.matches({ ready: 'copied' }) ? t.pasteIt : ''}
      </p>
    </div>
    {#if snapshot.current.matches({ ready: 'byHand' })}
      <ByHand message={snapshot.current.context.message} />
    {/if}
  </Dialog>
{/if}

<style>
  .stack {
    gap: var(--space-s);
  }

  button {
    justify-content: start;
    gap: var(--space-m);
  }

  label {
    display: grid;
    gap: var(--space-xs);
    margin-top: var(--space-s);
    font-size: var(--text-s);
    font-weight: 700;
  }

  .good {
    min-height: 1lh;
    font-weight: 700;
  }
</style>
