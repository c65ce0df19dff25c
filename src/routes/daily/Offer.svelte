<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import type { DailyDay } from '#lib/progress/daily.ts';
  import { dailyOrigin } from '#lib/record/days.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';

  interface Props {
    day: string;
    isToday: boolean;
    played: DailyDay;
    oncontinue: (id: string) => void;
  }

  const { day, isToday, played, oncontinue }: Props = $props();
  const { underWay, tries } = $derived(played);
  const session = useSession();
  const t = $derived(dailyText[preferences.language]);
  const board = useRequest('daily', () => (underWay ? undefined : day));

  /** Always the day that is shown, even if midnight has just passed. */
  function play(): void {
    if (underWay) return oncontinue(underWay.id);
    if (!board.answer) return;
    session.begin({ ...board.answer, origin: dailyOrigin(day, Date.now()) });
    void goto(resolve('/'));
  }
</script>

<p>{isToday ? t.about : t.aboutPast}</p>
<button class="primary" disabled={!underWay && !board.answer} onclick={play}>
  {t[isToday ? 'today' : 'past'][underWay ? 'continue' : tries > 0 ? 'again' : 'play']}
</button>
{#if tries > 0}<p class="muted">{t.triesSoFar(tries)}</p>{/if}
{#if board.hasFailed}<Failure onretry={board.retry} />{/if}

<style>
  p {
    max-width: 22rem;
    margin: 0;
  }

  button {
    min-height: 48px;
    padding: 0 1.4rem;
    font-size: 1rem;
  }
</style>
