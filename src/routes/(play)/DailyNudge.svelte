<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { hasStoredGames, summariesOf } from '#lib/platform/storage/scan.ts';
  import { currentStreak } from '#lib/progress/daily.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { currentDay, currentTime } from '#lib/platform/today.ts';
  import { nudgeText } from '#lib/text/nudge.ts';

  const { isShown }: { isShown: boolean } = $props();
  const session = useSession();
  const t = $derived(nudgeText[preferences.language]);
  const today = $derived(currentDay());
  let games: readonly Summary[] | undefined = $state.raw();
  let isFirstVisit = $state(false);
  const tries = $derived(games?.filter(({ day }) => day === today) ?? []);
  const isCleared = $derived(tries.some(({ result }) => result === 'won'));
  const streak = $derived(currentStreak(games ?? [], today, currentTime()));

  // Where storage fails, the game has said so already.
  const read = (): void =>
    void session
      .flush()
      .then(() => Promise.all([summariesOf('daily'), hasStoredGames()]))
      .then(
        ([found, hasGames]) => ([games, isFirstVisit] = [found, !hasGames]),
        () => undefined,
      );

  $effect(read);
</script>

<!-- Another tab may have played it meanwhile. -->
<svelte:document onvisibilitychange={() => document.hidden || read()} />

{#if games && isShown}
  <a class="muted spare" href={resolve('/daily/')} data-testid="daily-nudge">
    {isCleared ? t.cleared : tries.length > 0 ? t.open : t.waiting}
    {#if streak > 0}· {t.streak(streak)}{/if}
  </a>
  {#if isFirstVisit}<a class="muted spare stuck" href={resolve('/position/')}>{t.stuck}</a>{/if}
{/if}

<style>
  a {
    flex: none;
    align-content: center;
    min-height: var(--control);
    line-height: 1.3;
    text-decoration-color: var(--fill);
    text-underline-offset: 3px;
  }

  /* It only ever has the room that the board and the goal leave. */
  @container (max-height: 110px) {
    a {
      display: none;
    }
  }

  /* It fits the narrow column of a phone on its side, where the goal does not. */
  @container (min-height: 171px) and (min-width: 90px) {
    a.spare {
      display: block;
    }
  }

  @container (max-height: 215px) {
    a.spare.stuck {
      display: none;
    }
  }
</style>
