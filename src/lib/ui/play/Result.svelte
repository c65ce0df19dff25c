<script lang="ts">
  import { resolve } from '$app/paths';
  import { measure } from '#lib/record/metrics.ts';
  import { isAssisted } from '#lib/record/record.ts';
  import { playText } from '#lib/text/play.ts';
  import { shareText } from '#lib/text/share.ts';
  import { terms } from '#lib/text/terms.ts';
  import ShareButton from '../share/ShareButton.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { useSession } from '../shell/session.svelte.ts';
  import MetricList from './MetricList.svelte';

  const { isNewBest }: { isNewBest: boolean } = $props();
  const session = useSession();
  const { game } = $derived(session);
  const isWon = $derived(session.state === 'won');
  const t = $derived(playText[preferences.language]);
  const metrics = $derived(measure(game.board, game.log, game.time));
</script>

<div class="row centred" data-testid="result">
  <strong class={isWon ? 'won' : 'error'}>{isWon ? t.won : t.lost}</strong>
  {#if isNewBest}
    <span class="best">{t.newBest}</span>
  {:else if isAssisted(game)}
    <span class="muted" title={t.setsNoBest}>{terms[preferences.language].assisted}</span>
  {/if}
  <MetricList {metrics} isLost={!isWon} />
</div>
<div class="row centred actions">
  <a class="button" href={resolve(`/replay/?id=${game.id}`)}>
    {shareText[preferences.language].replay}
  </a>
  <ShareButton record={session.saver.record} />
</div>

<style>
  div:first-of-type {
    gap: 0 0.9rem;
  }

  .won {
    color: var(--good);
  }

  span {
    padding: 0 0.6em;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.82rem;
  }

  .best {
    background: var(--fill);
    color: var(--on-fill);
    font-weight: 700;
  }
</style>
