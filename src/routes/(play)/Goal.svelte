<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { ruleSetOf } from '#lib/core/rules.ts';
  import { ORIGINS } from '#lib/record/origins.ts';
  import { fairModeOf } from '#lib/record/record.ts';
  import { playText } from '#lib/text/play.ts';

  const session = useSession();
  const { goals } = $derived(playText[preferences.language]);
  const { header, dealing } = $derived(session.game);
  const isTuanzi = $derived(ruleSetOf(header.rules) === 'tuanzi');
  const isIdle = $derived(session.state === 'idle');
  const isGiven = $derived(!ORIGINS[header.origin.kind].isDealtForPlayer);
  const isSpent = $derived(!isIdle && !isTuanzi && !header.rules.guesses);

  const fairness = $derived(header.rules.guesses ? goals[fairModeOf(header) ?? 'fixed'] : '');

  const goal = $derived.by(() => {
    if (isTuanzi) return goals.tuanzi;
    if (isGiven) return dealing.start === null ? goals.given : goals.marked;
    return header.rules.noGuess ? goals.noGuess : fairness ? '' : goals.classic;
  });
</script>

<!-- Only what can lose a game takes room from a large board. Once spent, it keeps its place. -->
{#if !['practice', 'course'].includes(header.origin.kind) && !(isSpent && dealing.grade)}
  <p
    class={['muted', { spare: !isTuanzi && !isGiven }]}
    style:visibility={isSpent ? 'hidden' : undefined}
  >
    {goal}
    {fairness}
  </p>
{/if}
