<script lang="ts">
  import { routePath } from '#lib/app/route.ts';
  import { onMount, type Snippet } from 'svelte';
  import { dev, version } from '$app/env';
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { asset } from '$app/paths';
  import { dropParams, followAddress } from '#lib/app/address.ts';
  import { guardAim } from '#lib/ui/kit/aim.ts';
  import { keepOffline, keepPage } from '#lib/platform/offline.ts';
  import { LOCALES } from '#lib/text/dictionary.ts';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import BoardKeys from '#lib/ui/shell/BoardKeys.svelte';
  import Header from '#lib/ui/shell/Header.svelte';
  import NoticeList from '#lib/ui/shell/NoticeList.svelte';
  import Voice from '#lib/ui/shell/Voice.svelte';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { provideSession, Session } from '#lib/app/session.svelte.ts';
  import '#lib/ui/kit/tokens.css';
  import '#lib/ui/shell/base.css';
  import '#lib/ui/kit/kit.css';

  const { children }: { children: Snippet } = $props();
  const session = provideSession(new Session());
  const { send } = session.appActor;
  let isInspecting = $state(false);

  followAddress(session);
  onMount(guardAim);

  async function takeIn(files: readonly File[], text: string): Promise<void> {
    keepPage();
    (await import('#lib/app/inbox.svelte.ts')).inbox.receiveLoose(files, text);
  }

  /** Files and text can be dropped or pasted on any page. */
  async function receive(event: Event, data: DataTransfer | null): Promise<void> {
    const [files, text] = [window.filesIn(data), data?.getData('text/plain') ?? ''];
    if (files.length === 0 && (event.target as Element).closest?.('input, textarea')) return;
    event.preventDefault();
    await takeIn(files, text);
  }

  const tellVisibility = (): void => send({ type: 'visibility', isVisible: !document.hidden });

  onMount(() => {
    tellVisibility();
    for (const { files, text } of window.takeEarlyInput()) void takeIn(files, text);
    if (!dev) void keepOffline(asset('/service-worker.js'), version);
  });

  beforeNavigate(() => notices.leavePage());

  afterNavigate(() => {
    preferences.followLink();
    isInspecting ||= new URL(location.href).searchParams.has('inspect');
    delete document.documentElement.dataset.translating;
  });

  function stopInspecting(): void {
    isInspecting = false;
    dropParams(['inspect']);
  }

  $effect(() => {
    document.documentElement.lang = LOCALES[preferences.language];
    document.documentElement.dataset.theme = preferences.theme;
    document.documentElement.classList.toggle('still', !preferences.allowsMotion);
  });
</script>

<svelte:window
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
  onpagehide={() => send({ type: 'pagehide' })}
  onpageshow={({ persisted }) => persisted && send({ type: 'pageshow' })}
  onstorage={({ key }) => key?.endsWith('settings') && preferences.load()}
/>
<svelte:document onvisibilitychange={tellVisibility} />

<Header />
{#if routePath() !== '/'}<NoticeList />{/if}
{@render children()}
{#if routePath() !== '/'}<BoardKeys scope={routePath() === '/position' ? 'editor' : 'board'} />{/if}
{#if !import.meta.env.SSR && isInspecting}
  <OnDemand
    load={() => import('#lib/ui/shell/inspector/Inspector.svelte')}
    props={{ onclose: stopInspecting }}
  />
{/if}
<Voice />
