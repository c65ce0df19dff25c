<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    /** A line under the name, which describes the control. */
    note?: string;
    /** The control takes a line of its own on a phone. */
    isWide?: boolean;
    /** Ids, not attributes: one spread on an element adds Svelte's code for it to the first screen. */
    children: Snippet<[ids: { name: string; note?: string }]>;
  }

  const { name, note, isWide = false, children }: Props = $props();
  const id = $props.id();
</script>

<label class={{ wide: isWide }}>
  <span class="words">
    <span {id}>{name}</span>
    {#if note}<span class="muted" id="{id}-note">{note}</span>{/if}
  </span>
  {@render children({ name: id, note: note && `${id}-note` })}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 1rem;
    min-height: 56px;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-m);
    font-weight: 700;
    line-height: 1.3;
    cursor: pointer;
  }

  .words {
    display: grid;
    padding: 0.2rem 0;
  }

  .muted {
    font-weight: 500;
  }

  @media (max-width: 479px) {
    .wide {
      flex-direction: column;
      align-items: stretch;
      padding-top: 0.6rem;
    }
  }
</style>
