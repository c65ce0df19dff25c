<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import Icon from '#lib/ui/kit/Icon.svelte';

  const { to, label, children }: { to: '/train/' | '/learn/'; label: string; children?: Snippet } =
    $props();
</script>

<!-- A task's first row: the way out, and how far it has come. -->
<div>
  <a class="button quiet icon" href={resolve(to)} aria-label={label}>
    <Icon icon={X} />
  </a>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-m);
    height: 56px;
    font-weight: 800;
    white-space: nowrap;
  }

  a.button {
    margin-inline: calc(-1 * var(--space-s));
    color: var(--muted);
  }

  /* The corner belongs to the Menu button. */
  @media (max-width: 899px), (max-height: 500px) {
    div {
      padding-right: 44px;
    }
  }
</style>
