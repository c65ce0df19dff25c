<script lang="ts" module>
  /** Compiled code outlives this page, so a return to it needs no second rehearsal. */
  let rehearsal: ReturnType<typeof setTimeout> | undefined;
</script>

<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { rehearse } from '#lib/machine/rehearsal.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Play from '#lib/ui/play/Play.svelte';
  import { dropParams, followGameLinks } from '#lib/ui/shell/address.ts';
  import OnDemand from '#lib/ui/shell/OnDemand.svelte';
  import { preferences } from '#lib/ui/shell/preferences.svelte.ts';
  import { useSession } from '#lib/ui/shell/session.svelte.ts';

  /** After the board is painted, and before a player can aim at it. */
  const REHEARSE_AFTER_MS = 100;

  const session = useSession();
  const name = $derived(shellText[preferences.language].name);
  let isInspecting = $state(false);

  afterNavigate(() => (isInspecting = new URL(location.href).searchParams.has('inspect')));
  followGameLinks(session);

  $effect(() => {
    if (session.isReady) rehearsal ??= setTimeout(rehearse, REHEARSE_AFTER_MS);
  });

  function stopInspecting(): void {
    isInspecting = false;
    dropParams(['inspect']);
  }
</script>

<svelte:head><title>{name}</title></svelte:head>

<main data-state={session.state} class={{ inspecting: isInspecting }}>
  <h1 class="unseen">{name}</h1>
  <Play />
  {#if !import.meta.env.SSR && isInspecting}
    <OnDemand
      load={() => import('#lib/ui/inspect/Inspector.svelte')}
      props={{ actor: session.actor, onclose: stopInspecting }}
    />
  {/if}
</main>

<style>
  @media (min-width: 900px) {
    .inspecting {
      --aside: 480px;
      display: grid;
      grid-template-columns: minmax(0, 1fr) var(--aside);
      align-items: start;
    }
  }
</style>
