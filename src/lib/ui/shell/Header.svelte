<script lang="ts">
  import { routePath } from '#lib/app/route.ts';
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { dropParams } from '#lib/app/address.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { LOCALES } from '#lib/text/dictionary.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../kit/Icon.svelte';
  import { PATHS, placeOf, PLACES } from './places.ts';
  import './header.css';

  const t = $derived(shellText[preferences.language]);
  const other = $derived(preferences.language === 'en' ? 'zh' : 'en');
  const here = $derived(placeOf(routePath()));
  let menu: HTMLElement;

  afterNavigate(() => menu.togglePopover?.(false));

  function switchLanguage(): void {
    preferences.change({ language: other });
    dropParams(['lang']);
    menu.togglePopover?.(false);
  }
</script>

{#snippet language()}
  <button class="quiet language" lang={LOCALES[other]} onclick={switchLanguage}>
    {t.otherLanguage}
  </button>
{/snippet}

<header class="site">
  <a class="name" href={resolve('/')}>{t.name}</a>
  <nav class="places" aria-label={t.navigation}>
    {#each PLACES as place (place.name)}
      <a
        class="tab"
        href={resolve(PATHS[place.pages[0]])}
        aria-current={place === here ? 'page' : undefined}
      >
        <Icon name={place.icon} />{t.places[place.name]}
      </a>
    {/each}
  </nav>
  <div class="end">
    {@render language()}
    <button class="quiet tab" popovertarget="menu"><Icon name="menu" />{t.menu}</button>
  </div>
  <nav id="menu" class="card" popover aria-label={t.menu} bind:this={menu}>
    <a href={resolve(PATHS.settings)}>{t.pages.settings}</a>
    {@render language()}
    <p class="muted">{t.more}</p>
    {#each ['help', 'console', 'inspect'] as const as name (name)}
      <a href={resolve(PATHS[name])}>{t.pages[name]}</a>
    {/each}
  </nav>
</header>
