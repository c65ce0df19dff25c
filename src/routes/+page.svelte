<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { shellText } from '#lib/text/shell.ts';
  import Play from '#lib/ui/play/Play.svelte';
  import { dropParams } from '#lib/app/address.ts';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';

  const session = useSession();
  const name = $derived(shellText[preferences.language].name);
  let isInspecting = $state(false);

  afterNavigate(() => (isInspecting = new URL(location.href).searchParams.has('inspect')));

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
      props={{ root: session.appActor, onclose: stopInspecting }}
    />
  {/if}
</main>

<style>
  /* The panel's heading shows under the game, so that it is seen to have opened. */
  .inspecting {
    --below: 56px;
  }

  @media (min-width: 1200px) {
    .inspecting {
      --below: 0px;
      --aside: 440px;
      --coach-column: 250px;
      display: grid;
      grid-template-columns: minmax(0, 1fr) var(--aside);
      align-items: start;
    }
  }
</style>
