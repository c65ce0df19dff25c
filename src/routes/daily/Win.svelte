<script lang="ts">
  import { Crown } from 'lucide';
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { ownRecord } from '#lib/app/stored-games.svelte.ts';
  import type { DailyWin } from '#lib/progress/daily.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import { terms } from '#lib/text/terms.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import ShareButton from '#lib/ui/share/ShareButton.svelte';
  import { pageText } from './text.ts';

  /** `ranking` is the clean wins of all days, fastest first. */
  const { win, ranking }: { win: DailyWin; ranking: readonly DailyWin[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(pageText[language]);
  const daily = $derived(dailyText[language]);
  const rank = $derived(ranking.indexOf(win) + 1);
  const session = useSession();
  const id = $derived(win.game.id);
  const found = $derived(id ? untrack(() => ownRecord(session, id).catch(notices.report)) : null);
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
  {#await found then record}
    {#if record}<ShareButton {record} look="primary large" />{/if}
  {/await}
  <a class="button large" href={resolve(`/replay/?id=${win.game.id}`)}>{t.review}</a>
</div>
