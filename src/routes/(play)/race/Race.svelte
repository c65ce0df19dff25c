<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { useMatch } from '#lib/app/match.svelte.ts';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { ownRecord } from '#lib/app/stored-games.svelte.ts';
  import type { Race } from '#lib/formats/race-link.ts';
  import { recordOf } from '#lib/machine/game-context.ts';
  import { matchScore } from '#lib/record/match.ts';
  import { raceOutcome } from '#lib/record/race.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import ShareButton from '#lib/ui/share/ShareButton.svelte';
  import Lanes from './Lanes.svelte';
  import Outcome from './Outcome.svelte';
  import { beginRematch } from './rematch.ts';
  import { playedRun } from './runs.ts';
  import { raceText } from './text.ts';

  const props: { race: Race } = $props();
  const race = untrack(() => props.race);
  const { run } = race;
  const session = useSession();
  const t = $derived(raceText[preferences.language]);
  const match = useMatch(
    race,
    untrack(() => recordOf(session.game)),
  );
  const { answered } = $derived(match);
  const isIdle = $derived(session.state === 'idle');
  /** A link that was sent back opens on its outcome. */
  let showsAnswer = $state(untrack(() => isIdle));
  /** The first try, once the player has asked how it went. */
  let earlier: GameRecord | undefined = $state.raw();

  const shown = $derived.by(() => {
    if (!run || !match.isReady) return undefined;
    if (answered && showsAnswer)
      return match.isOwnLink ? { mine: run, theirs: answered } : { mine: answered, theirs: run };
    return earlier && { mine: playedRun(earlier, match.firstTry?.isRepeat), theirs: run };
  });
  const settled = $derived(
    shown && (raceOutcome(shown.mine, shown.theirs) === 'won' ? 'won' : 'lost'),
  );

  // A whole link pasted after a damaged one loads no page, so the complaint would stay.
  onMount(() => {
    if (session.game.header.link === location.hash) notices.dismiss('problem');
  });

  async function showResult(): Promise<void> {
    if (answered) showsAnswer = true;
    else if (match.firstTry)
      earlier = (await ownRecord(session, match.firstTry.id).catch(notices.report)) ?? undefined;
  }

  function close(): void {
    showsAnswer = false;
    earlier = undefined;
  }

  onMount(() => {
    if (!run && isIdle) tell((speech) => `${speech.sentence(t.rematch)} ${t.setPace}`);
  });
</script>

<div class={['bar race', { square: race.width === race.height }]}>
  <div class="title">
    <strong>{race.kind === 'rematch' ? t.rematch : t.race}</strong>
    {#if match.current}
      <span class="badge" data-testid="score">{t.score(matchScore(match.current))}</span>
    {/if}
    {#if isIdle && race.kind !== 'own' && (answered || match.firstTry)}
      <button onclick={showResult}>{t.result}</button>
    {/if}
  </div>
  {#if run}
    <Lanes ghost={run} name={race.name || t.ghost} {settled} />
  {:else}
    <p class="lanes muted">{t.setPace}</p>
  {/if}
</div>
{#if shown}
  <Dialog title={match.current ? t.score(matchScore(match.current)) : t.race} onclose={close}>
    <div class="stack outcome">
      <Outcome
        mine={shown.mine}
        theirs={shown.theirs}
        name={(!match.isOwnLink && race.name) || t.friend}
        size={race}
      />
      <div class="row">
        {#if earlier}
          <ShareButton record={earlier} isAnswer look="primary large" label={t.sendBack} />
        {/if}
        <button
          class={['large', { primary: !earlier }]}
          onclick={() => beginRematch(race, match.current)}
        >
          {t.rematch}
        </button>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  strong {
    font-size: var(--text-l);
    font-weight: 900;
  }

  .title button {
    padding: 0 var(--space-m);
    font-size: var(--text-s);
  }

  .outcome {
    --chart-height: clamp(70px, 22dvh, 170px);
  }

  .large {
    flex: 1 1 auto;
  }
</style>
