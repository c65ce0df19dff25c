<script lang="ts">
  import { Crown, Share } from 'lucide';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { DailyWin } from '#lib/progress/daily.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import { shareText } from '#lib/text/share.ts';
  import { terms } from '#lib/text/terms.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import ShareDaily from '#lib/ui/share/ShareDaily.svelte';
  import { pageText } from './text.ts';

  /** `ranking` is the clean wins of all days, fastest first. */
  const { win, ranking }: { win: DailyWin; ranking: readonly DailyWin[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(pageText[language]);
  const daily = $derived(dailyText[language]);
  const rank = $derived(ranking.indexOf(win) + 1);
  let isSharing = $state(false);
</script>

<div class="row centred">
  {#if rank === 1}
    <span class="badge gold"><Icon icon={Crown} size={16} />{daily.best}</span>
  {:else if rank > 1}
    <span class="badge">{t.rank(rank, ranking.length)}</span>
  {/if}
  <span class="badge">{t.onTry(win.tries)}</span>
  <span class="badge">{win.isHelped ? terms[language].labels.hinted : t.noHints}</span>
  {#if win.game.isLate}<span class="badge">{daily.archive}</span>{/if}
</div>
<div class="row">
  <button class="primary large" data-testid="share" onclick={() => (isSharing = true)}>
    <Icon icon={Share} />{shareText[language].share}
  </button>
  <a class="button large" href={resolve(`/replay/?id=${win.game.id}`)}>{t.review}</a>
</div>
{#if isSharing}
  <Dialog title={shareText[language].share} onclose={() => (isSharing = false)}>
    <ShareDaily {win} />
  </Dialog>
{/if}

<style>
  button {
    flex: 1;
  }
</style>
