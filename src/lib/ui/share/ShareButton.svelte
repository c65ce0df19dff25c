<script lang="ts">
  import { Share } from 'lucide';
  import Icon from '../kit/Icon.svelte';
  import type { GameRecord } from '#lib/record/record.ts';
  import { shareText } from '#lib/text/share.ts';
  import ShareDialog from './ShareDialog.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    record: GameRecord;
    isOwn?: boolean;
    look?: 'primary' | 'icon';
  }

  const { record, isOwn = true, look }: Props = $props();
  const { share } = $derived(shareText[preferences.language]);
  let isOpen = $state(false);
</script>

<button
  class={look}
  aria-label={share}
  title={share}
  data-testid="share"
  onclick={() => (isOpen = true)}
>
  <Icon icon={Share} />{#if look !== 'icon'}{share}{/if}
</button>
{#if isOpen}
  <ShareDialog {record} {isOwn} onclose={() => (isOpen = false)} />
{/if}
