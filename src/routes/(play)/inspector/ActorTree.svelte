<script lang="ts">
  import type { ActorNode } from '#lib/inspect/actors.ts';

  let { root, chosen = $bindable() }: { root: ActorNode; chosen: string } = $props();
</script>

<!-- Callbacks and promises come and go, so they stand beside their machine and move no button. -->
{#snippet branch({ actor, path, state, children }: ActorNode)}
  {const machines = $derived(children.filter(({ machine }) => machine))}
  <li>
    <div>
      <button class="quiet" aria-pressed={chosen === path} onclick={() => (chosen = path)}>
        {actor.id}
      </button>
      <code>{state}</code>
      {#each children.filter(({ machine }) => !machine) as child (child.path)}
        <span class="muted">{child.actor.id}</span>
      {/each}
    </div>
    {#if machines.length > 0}
      <ul>
        {#each machines as child (child.path)}{@render branch(child)}{/each}
      </ul>
    {/if}
  </li>
{/snippet}

<ul data-testid="actors">{@render branch(root)}</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  ul ul {
    margin-left: 0.9rem;
    padding-left: 0.4rem;
    border-left: 2px solid var(--line);
  }

  div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    overflow: clip;
    white-space: nowrap;
  }

  button {
    flex: none;
    width: 4rem;
    min-height: 1.6rem;
  }

  code {
    margin-right: auto;
    font-size: 0.78rem;
  }

  span {
    padding: 0 0.4rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.72rem;
  }
</style>
