<script lang="ts">
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { cleanWins, dailyDays } from '#lib/progress/daily.ts';
  import { dailyText } from '#lib/text/daily.ts';

  const { id, day, isWon }: { id: string; day: string; isWon: boolean } = $props();
  const stored = useStoredGames();
  const t = $derived(dailyText[preferences.language]);
  const days = $derived(dailyDays(stored.list ?? []));
  const win = $derived(days.get(day)?.win);
  const streak = $derived(isWon && win?.game.id === id ? win.streak : 0);

  $effect(() => {
    const count = streak;
    if (count > 0) tell((speech) => speech.sentence(t.streak(count)));
  });
</script>

<!-- What a game did for the streak and the daily best. -->
{#if isWon && win?.game.id === id}
  <p class="for-streak" data-testid="daily-result">
    {#if win.streak > 0}<strong>{t.streak(win.streak)}</strong>{:else}{t.tooLate}{/if}
    {#if cleanWins(days)[0] === win}· <strong>{t.best}</strong>{/if}
  </p>
{/if}
