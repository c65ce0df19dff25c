<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { ruleSetOf } from '#lib/core/rules.ts';
  import { fairModeOf } from '#lib/record/record.ts';
  import { dealingText } from '#lib/text/dealing.ts';
  import { playText } from '#lib/text/play.ts';

  const session = useSession();
  const { goals } = $derived(playText[preferences.language]);
  const { board, header, dealing } = $derived(session.game);
  const isTuanzi = $derived(ruleSetOf(header.rules) === 'tuanzi');

  const fairness = $derived(header.rules.guesses ? goals[fairModeOf(header) ?? 'fixed'] : '');

  const goal = $derived.by(() => {
    const { graded, grades } = dealingText[preferences.language];
    if (isTuanzi) return goals.tuanzi;
    if (session.state !== 'idle') return dealing.grade ? graded(grades[dealing.grade]) : '';
    if (board.layout) return dealing.start === null ? goals.given : goals.marked;
    return header.rules.noGuess ? goals.noGuess : fairness ? '' : goals.classic;
  });
</script>

<!-- Only what can lose a game takes room from the board. -->
{#if goal || fairness}<p
    class={['muted', { spare: !isTuanzi && !(board.layout && session.state === 'idle') }]}
  >
    {goal}
    {fairness}
  </p>{/if}
