<script lang="ts">
  import { MessageCircleQuestion, Redo2, Undo2 } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { COVERED, FLAG } from '#lib/core/cell.ts';
  import { positionText } from './text.ts';
  import CellPicture from '#lib/ui/art/CellPicture.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';

  interface Props {
    /** What a press on the board writes. Without one it asks why. */
    tool: number | undefined;
    /** The cell that the buttons write on at once, while one is being checked. */
    target: number | undefined;
    onchoose: (tool: number | undefined) => void;
    onstep: (step: 'undo' | 'redo') => void;
  }

  const { tool, target, onchoose, onstep }: Props = $props();
  const t = $derived(positionText[preferences.language]);
  const chosen = $derived(target === undefined ? tool : sketch.draft.position.cells[target]);
  const tools = $derived([
    [undefined, t.ask],
    [COVERED, t.covered],
    [FLAG, t.flag],
    ...Array.from({ length: 9 }, (_, number) => [number, String(number)] as const),
  ] as const);
</script>

<div class="palette" role="group" aria-label={t.tools}>
  {#each tools as [value, name] (value)}
    <!-- A double press must not answer for the next cell too. -->
    <button
      aria-label={name}
      title={name}
      aria-pressed={chosen === value}
      data-aim={target}
      onclick={() => onchoose(value)}
    >
      {#if value === undefined}
        <Icon icon={MessageCircleQuestion} />
      {:else if value >= COVERED}
        <CellPicture rows={[value === FLAG ? 'F' : '.']} side={28} />
      {:else}
        {name}
      {/if}
    </button>
  {/each}
  {#each ['undo', 'redo'] as const as step (step)}
    <button
      class="quiet"
      aria-label={t[step]}
      title={t[step]}
      aria-disabled={!sketch.snapshot.can({ type: step })}
      onclick={() => onstep(step)}
    >
      <Icon icon={step === 'undo' ? Undo2 : Redo2} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(min-content, 1fr));
    gap: 3px;
  }

  button {
    min-width: 0;
    min-height: 44px;
    padding: 0;
    border-radius: calc(var(--radius) * 0.7);
    font-size: var(--text-l);
    font-weight: 800;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
</style>
