<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { dev } from '$app/env';
  import { afterNavigate } from '$app/navigation';
  import { asset } from '$app/paths';
  import { page } from '$app/state';
  import { parseChoice } from '#lib/core/spec.ts';
  import { LANGUAGES } from '#lib/formats/settings.ts';
  import { keepOffline } from '#lib/platform/offline.ts';
  import { LOCALES } from '#lib/text/dictionary.ts';
  import { spoken } from '#lib/ui/shell/announcer.svelte.ts';
  import Header from '#lib/ui/shell/Header.svelte';
  import NoticeList from '#lib/ui/shell/NoticeList.svelte';
  import { notices } from '#lib/ui/shell/notices.svelte.ts';
  import { preferences } from '#lib/ui/shell/preferences.svelte.ts';
  import { provideSession } from '#lib/ui/shell/session.svelte.ts';
  import '#lib/ui/shell/themes.css';
  import '#lib/ui/shell/base.css';

  const { children }: { children: Snippet } = $props();
  const session = provideSession();

  /** Files and text can be dropped or pasted on any page. */
  async function receive(event: Event, data: DataTransfer | null): Promise<void> {
    const [files, text] = [[...(data?.files ?? [])], data?.getData('text/plain') ?? ''];
    if (files.length === 0 && (event.target as Element).closest?.('input, textarea')) return;
    event.preventDefault();
    await (await import('#lib/ui/files/inbox.svelte.ts')).inbox.receiveLoose(files, text, session);
  }

  onMount(() => {
    preferences.load();
    if (!dev) void keepOffline(asset('/service-worker.js'));
  });

  afterNavigate(() => {
    const lang = new URL(location.href).searchParams.get('lang');
    try {
      // A regional tag such as zh-CN names the same language.
      if (lang) preferences.linkLanguage = parseChoice('lang', lang.split('-')[0], LANGUAGES);
    } catch (error) {
      notices.report(error, 'link');
    }
    spoken.text = '';
    delete document.documentElement.dataset.translating;
  });

  // The clock runs only where the board can be seen, also when a deal ends in the background.
  $effect(() => {
    const showsBoard = page.route.id === '/' || page.route.id === '/console';
    if (session.game.zeroAt !== null && (document.hidden || !showsBoard)) session.pause();
  });

  $effect(() => {
    document.documentElement.lang = LOCALES[preferences.language];
    document.documentElement.dataset.theme = preferences.theme;
  });
</script>

<svelte:window
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
  onpagehide={() => session.putAway()}
  onstorage={({ key }) => key?.endsWith('settings') && preferences.load()}
/>
<svelte:document onvisibilitychange={() => document.hidden && session.putAway()} />

<Header />
<NoticeList />
{@render children()}
<div class="unseen spoken" role="status">{spoken.text}</div>

<style>
  .spoken {
    position: fixed;
    top: 0;
    contain: strict;
  }
</style>
