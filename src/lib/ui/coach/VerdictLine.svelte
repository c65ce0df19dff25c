<script lang="ts">
  import { untrack } from 'svelte';
  import { verdictMarks } from '#lib/coach/marks.ts';
  import { recordOf } from '#lib/machine/game-context.ts';
  import { verdictLines, verdictText } from '#lib/text/coach/verdicts.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import Failure from '../kit/Failure.svelte';
  import Explanation from './Explanation.svelte';
  import { present } from './presentation.ts';

  const { onlight }: { onlight: (lighting: Lighting | undefined) => void } = $props();
  const session = useSession();
  const { language } = $derived(preferences);
  const record = recordOf(session.game);
  const verdict = useRequest('verdict', () => record);
  const argument = $derived(
    verdict.answer && 'argument' in verdict.answer ? verdict.answer.argument : undefined,
  );
  let showsProof = $state(false);
  let explanation: Explanation;

  const shown = $derived.by(() => {
    const value = verdict.answer;
    if (!value) return undefined;
    return present(
      record,
      language,
      (at) => verdictLines(value, showsProof, language, at),
      verdictMarks(value, showsProof),
    );
  });

  $effect(() => {
    const light = untrack(() => onlight);
    light(shown);
    return () => light(undefined);
  });

  function showProof(): void {
    explanation.focus();
    showsProof = true;
  }
</script>

<div class="row centred" data-testid="verdict">
  <Explanation lines={shown?.lines ?? []} bind:this={explanation} />
  {#if verdict.hasFailed}<Failure onretry={verdict.retry} />{/if}
  {#if argument && !showsProof}
    <button class="quiet" onclick={showProof}>{verdictText[language].why}</button>
  {/if}
</div>

<style>
  div {
    gap: 0 0.25rem;
    min-height: 1.75rem;
  }

  button {
    min-height: 1.75rem;
    padding: 0 0.4rem;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
