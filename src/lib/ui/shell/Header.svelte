<script lang="ts">
  import { Menu } from 'lucide';
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { dropParams } from '#lib/app/address.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { routePath } from '#lib/app/route.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { LOCALES } from '#lib/text/dictionary.ts';
  import { shellText } from '#lib/text/shell.ts';
  import logo from '../art/face-joyful.svg';
  import Icon from '../kit/Icon.svelte';
  import { PATHS, placeForRoute, PLACES } from './places.ts';
  import './header.css';

  const session = useSession();
  const t = $derived(shellText[preferences.language]);
  const other = $derived(preferences.language === 'en' ? 'zh' : 'en');
  const isDaily = $derived(session.game.header.origin.kind === 'daily');
  const showsDaily = $derived(isDaily && routePath() === '/');
  const here = $derived(placeForRoute(showsDaily ? '/daily' : routePath()));
  let menu: HTMLElement;
  let hasStarted = $state(false);

  afterNavigate(() => {
    hasStarted = true;
    menu.togglePopover?.(false);
  });

  function switchLanguage(): void {
    preferences.change({ language: other });
    dropParams(['lang']);
    menu.togglePopover?.(false);
  }

  /** The daily board is played under its own tab, so Play leads to the player's own game. */
  function leaveDaily(): void {
    if (!showsDaily && !(isDaily && session.snapshot.hasTag('over'))) return;
    const { left } = session.app.context;
    if (left) void session.continueGame(left);
    else session.newGame();
  }
</script>

{#snippet language()}
  <button
    class="quiet language"
    lang={LOCALES[other]}
    disabled={!hasStarted}
    onclick={switchLanguage}
  >
    {t.otherLanguage}
  </button>
{/snippet}

{#snippet places()}
  {#each PLACES as place (place.name)}
    <a
      href={resolve(PATHS[place.pages[0]])}
      aria-current={place === here ? 'page' : undefined}
      onclick={place.name === 'play' ? leaveDaily : undefined}
    >
      <span><Icon icon={place.icon} /></span>{t.places[place.name]}
    </a>
  {/each}
{/snippet}

<header class="site">
  <a class="name" href={resolve('/')}><img src={logo} alt="" />{t.shortName}</a>
  <nav class="tabs" aria-label={t.navigation}>{@render places()}</nav>
  <div class="end">
    {@render language()}
    <button class="quiet icon" popovertarget="menu" aria-label={t.menu}>
      <Icon icon={Menu} size={22} />
    </button>
  </div>
  <nav id="menu" class="card" popover aria-label={t.menu} bind:this={menu}>
    <div class="places">{@render places()}</div>
    {#each ['settings', 'help', 'console', 'inspect'] as const as name (name)}
      <a href={resolve(PATHS[name])}>{t.pages[name]}</a>
    {/each}
    {@render language()}
  </nav>
</header>
