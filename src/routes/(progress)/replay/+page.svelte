<script lang="ts">
  import { Download, RotateCcw, type IconNode } from 'lucide';
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { parseFragment } from '#lib/formats/share.ts';
  import { ownRecord } from '#lib/app/stored-games.svelte.ts';
  import { whoseGame } from '#lib/progress/claims.ts';
  import { ORIGINS } from '#lib/record/origins.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { retryOf } from '#lib/record/retry.ts';
  import { summarise } from '#lib/record/summary.ts';
  import { fullDay } from '#lib/text/dates.ts';
  import { categoryName, historyText, playedAt } from '#lib/text/history.ts';
  import { disagreements, importText } from '#lib/text/imports.ts';
  import { labelText } from '#lib/text/terms.ts';
  import { replayText } from './text/replay.ts';
  import ShareButton from '#lib/ui/share/ShareButton.svelte';
  import { notices } from '#lib/app/notices.svelte.ts';
  import EmptyState from '#lib/ui/kit/EmptyState.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import Player from './Player.svelte';
  import RaceButton from './RaceButton.svelte';

  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(replayText[language]);
  /** Undefined while it loads, and null where there is none. */
  let record: GameRecord | null | undefined = $state.raw();
  let isOwn = $state(false);
  let isExporting = $state(false);
  const summary = $derived(record && summarise(record));
  // A game that can still set a best time, or a result to show others, stays as hidden as in a pause.
  const isSealed = $derived(
    isOwn &&
      summary?.result === 'unfinished' &&
      !summary.hinted &&
      ORIGINS[summary.origin].hidesUnfinished,
  );

  async function find(): Promise<GameRecord | null> {
    const { hash, searchParams } = new URL(location.href);
    const id = searchParams.get('id');
    isOwn = id !== null;
    if (id) return ownRecord(session, id);
    return hash ? parseFragment('game', hash) : (page.state.record ?? null);
  }

  async function load(): Promise<void> {
    record =
      (await find().catch((error) => notices.report(error, isOwn ? undefined : 'link'))) ?? null;
  }

  afterNavigate(load);

  async function unseal({ id }: GameRecord): Promise<void> {
    if (!(await session.continueGame(id))) return;
    session.gameActor.send({ type: 'hint', at: performance.now() });
    await load();
  }

  async function playAgain(played: GameRecord): Promise<void> {
    session.begin(retryOf(played));
    await goto(resolve('/'));
  }
</script>

<svelte:window onhashchange={load} />

{#snippet uses(played: GameRecord, isWorded: boolean)}
  {const exporting = $derived(importText[language].export)}
  {#if isOwn && summary?.result === 'won'}<RaceButton record={played} />{/if}
  {@render use(RotateCcw, t.again, isWorded, () => playAgain(played))}
  {@render use(Download, exporting, isWorded, () => (isExporting = true))}
{/snippet}

{#snippet use(icon: IconNode, name: string, isWorded: boolean, onclick: () => void)}
  <button
    class={{ icon: !isWorded }}
    aria-label={name}
    title={isWorded ? undefined : name}
    {onclick}
  >
    <Icon {icon} />{#if isWorded}{name}{/if}
  </button>
{/snippet}

<Page title={t.title}>
  {#snippet tools()}
    {#if record && summary}
      <p class="muted about">
        <b class={{ good: summary.result === 'won', error: summary.result === 'lost' }}>
          {historyText[language].results[summary.result]}
        </b>
        · {categoryName(summary, language)}
        {#if labelText(summary, language)}· {labelText(summary, language)}{/if}
        {#if summary.player}· <bdi>{summary.player}</bdi>{/if}
        ·
        <span class="date" title={playedAt(summary, language)}>
          {playedAt(summary, language, fullDay)}
        </span>
      </p>
      {#if record.layout !== null && !isSealed}
        <div class="row tools">
          <div class="row beside">{@render uses(record, false)}</div>
          {#key record}<ShareButton {record} {isOwn} look="icon" />{/key}
        </div>
      {/if}
    {/if}
  {/snippet}
  {#if record && summary}
    {const shown = $derived(record)}
    {#if record.origin.kind === 'import'}
      {#each disagreements(record.origin.claims, summary, language) as line (line)}<p class="muted">
          {line}
        </p>{/each}
    {/if}
    {#if isExporting}
      <OnDemand
        isDialog
        load={() => import('./ExportDialog.svelte')}
        props={{ record, onclose: () => (isExporting = false) }}
      />
    {/if}

    {#if isSealed}
      <EmptyState text={t.sealed}>
        <button class="primary" onclick={() => unseal(shown)}>{t.unseal}</button>
      </EmptyState>
    {:else}
      {const whose = $derived(whoseGame(summary, isOwn, preferences.settings.claimedNames))}
      {#key record}<Player {record} {whose} />{/key}
      {#if record.layout !== null}<div class="row below">{@render uses(record, true)}</div>{/if}
    {/if}
  {:else if record === null}
    <EmptyState text={t.nothing}>
      <a class="button primary" href={resolve('/history/')}>{t.toGames}</a>
    </EmptyState>
  {/if}
</Page>

<style>
  bdi {
    overflow-wrap: anywhere;
  }

  p.muted {
    margin: 0 0 var(--space-xs);
  }

  p.about {
    flex: 1 1 0;
    margin: 0;
    line-height: 1.25;
  }

  .tools {
    gap: var(--space-xs);
    margin-left: auto;
  }

  .beside {
    gap: inherit;
  }

  .below {
    display: none;
    margin-top: var(--space-m);
  }

  .below > :global(button) {
    flex: auto;
  }

  /* The Menu button has the corner, and only Share has room beside it. */
  @media (max-width: 899px), (max-height: 500px) {
    .tools {
      margin-right: var(--control);
    }

    .beside {
      display: none;
    }

    .below {
      display: flex;
    }
  }

  @media (max-width: 699px) {
    p.about {
      flex-basis: 100%;
      order: 1;
    }
  }

  .date {
    white-space: nowrap;
  }
</style>
