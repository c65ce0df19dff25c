<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { useRepeat } from '#lib/app/stored-games.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { makeFragment, makeSharedFile, rivalOf, type SharedKind } from '#lib/formats/share.ts';
  import { download } from '#lib/platform/download.ts';
  import { dailyWin } from '#lib/progress/daily.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import { sortableDay } from '#lib/text/dates.ts';
  import { invitationOf, shareText } from '#lib/text/share.ts';
  import ShareDaily from './ShareDaily.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import CopyField from '../kit/CopyField.svelte';

  const KINDS = ['challenge', 'game'] as const;

  interface Props {
    record: GameRecord;
    /** False for a game that came in someone else's link or file. */
    isOwn: boolean;
    onclose: () => void;
  }

  const { record, isOwn, onclose }: Props = $props();
  const t = $derived(shareText[preferences.language]);
  const repeat = useRepeat(untrack(() => record));
  const sharedAs = (kind: SharedKind): GameRecord =>
    kind === 'challenge' && repeat.current ? { ...record, origin: { kind: 'retry' } } : record;
  const invitation = $derived(
    invitationOf(rivalOf(sharedAs('challenge'), isOwn), preferences.language),
  );
  const stored = untrack(() => isOwn && record.origin.kind === 'daily') ? useStoredGames() : null;
  const win = $derived.by(() => {
    const games = stored?.list ?? [];
    const game = games.find(({ id }) => id === record.id);
    return game?.day && game.result === 'won' ? dailyWin(games, game, game.day) : undefined;
  });
  /** Null where the link would be too long. */
  let links: Partial<Record<SharedKind, string | null>> = $state.raw({});

  async function linkOf(kind: SharedKind): Promise<string | null> {
    const fragment = await makeFragment(kind, sharedAs(kind), isOwn);
    return fragment && location.origin + resolve(kind === 'game' ? '/replay/' : '/') + fragment;
  }

  // Both at once, so that the second does not move the first.
  $effect(
    () =>
      void Promise.all(KINDS.map(linkOf)).then(
        ([challenge, game]) => (links = { challenge, game }),
      ),
  );

  async function save(kind: SharedKind): Promise<void> {
    download(
      `${kind}-${sortableDay(record.date)}.tuanzi`,
      await makeSharedFile(kind, sharedAs(kind), isOwn),
    );
  }
</script>

<Dialog title={t.share} {onclose}>
  {#if win}
    <h3>{dailyText[preferences.language].result}</h3>
    <ShareDaily {win} />
  {/if}
  <!-- Not before the daily result, which would move them. -->
  {#each stored && !stored.list ? [] : KINDS as kind (kind)}
    <h3>{t.kinds[kind]}</h3>
    {#if kind === 'challenge'}<p class="note">“{invitation}”</p>{/if}
    {#if links[kind] === null}
      <p>{t.tooLong}</p>
      <button onclick={() => save(kind)}>{t.saveFile}</button>
    {:else if links[kind]}
      <CopyField
        text={links[kind]}
        name={t.kinds[kind]}
        action={t.copy[kind]}
        primary={kind === 'challenge' && !win}
      />
    {/if}
  {/each}
</Dialog>

<style>
  h3 {
    margin: var(--space-s) 0;
    font-size: var(--text-m);
  }

  p {
    margin: 0 0 var(--space-s);
  }
</style>
