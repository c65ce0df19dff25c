<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { LOCALES } from '#lib/text/dictionary.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { dropParams } from '#lib/app/address.ts';
  import Icon from '../kit/Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const PAGES = [
    ['play', '/'],
    ['help', '/help/'],
    ['learn', '/learn/'],
    ['daily', '/daily/'],
    ['history', '/history/'],
    ['stats', '/stats/'],
    ['files', '/files/'],
    ['position', '/position/'],
    ['settings', '/settings/'],
    ['console', '/console/'],
    ['inspect', '/?inspect'],
  ] as const;

  const t = $derived(shellText[preferences.language]);
  const other = $derived(preferences.language === 'en' ? 'zh' : 'en');
  let menu: HTMLElement;

  let isAwake = $state(false);

  afterNavigate(() => {
    isAwake = true;
    menu.togglePopover?.(false);
  });

  function switchLanguage(): void {
    preferences.change({ language: other });
    dropParams(['lang']);
  }
</script>

<header>
  <a class="name" href={resolve('/')}>{t.name}</a>
  {#if page.route.id !== '/'}
    <a class="button primary" href={resolve('/')}>{t.pages.play}</a>
  {/if}
  <button class="quiet" lang={LOCALES[other]} onclick={switchLanguage}>{t.otherLanguage}</button>
  <button class="quiet" popovertarget="menu" aria-label={t.menu}><Icon name="menu" /></button>
  <nav id="menu" class="card" popover aria-label={t.navigation} bind:this={menu}>
    {#each isAwake ? PAGES : [] as [name, path] (name)}
      <a href={resolve(path)}>{t.pages[name]}</a>
    {/each}
  </nav>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 2px;
    height: var(--header);
    padding: 0 max(0.5rem, env(safe-area-inset-right)) 0 max(0.9rem, env(safe-area-inset-left));
    white-space: nowrap;
    isolation: isolate;
  }

  .name {
    margin-right: auto;
    overflow: hidden;
    font-weight: 700;
    text-decoration: none;
    text-overflow: ellipsis;
  }

  header > :is(button, .button) {
    min-height: 2rem;
    padding: 0 0.6rem;
  }

  nav {
    inset: var(--header) 0.6rem auto auto;
    max-height: calc(100dvh - 52px);
    padding: 0.4rem;
    border-color: var(--line);
  }

  nav a {
    display: block;
    padding: 0.55rem 2rem 0.55rem 0.9rem;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  nav a:hover {
    background: var(--well);
  }
</style>
