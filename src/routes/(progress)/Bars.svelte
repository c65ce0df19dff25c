<script lang="ts" module>
  export interface Bar {
    readonly name: string;
    readonly size: number;
    /** A tick to compare it with, and both in words for a screen reader. */
    readonly mark?: number;
    readonly spoken?: string;
    /** The figure at its end. */
    readonly text: string;
    readonly tone?: 'lit' | 'good';
    readonly onclick?: () => void;
  }
</script>

<script lang="ts">
  const { bars }: { bars: readonly Bar[] } = $props();
  const longest = $derived(
    Math.max(...bars.map(({ size, mark = 0 }) => Math.max(size, mark))) || 1,
  );
</script>

{#snippet face({ name, size, mark, spoken, text }: Bar)}
  <span>{name}</span>
  <span class="track">
    <i style:width="{(size / longest) * 100}%"></i>
    {#if mark !== undefined}<span class="mark" style:left="{(mark / longest) * 100}%"></span>{/if}
    {#if spoken}<span class="unseen">{spoken}</span>{/if}
  </span>
  <b>{text}</b>
{/snippet}

<ul>
  {#each bars as bar (bar.name)}
    <li data-tone={bar.tone}>
      {#if bar.onclick}
        <button class="quiet bar" onclick={bar.onclick}>{@render face(bar)}</button>
      {:else}
        <div class="bar">{@render face(bar)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(55%) minmax(2rem, 1fr) auto;
    gap: 0 var(--space-m);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li,
  .bar {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .bar {
    gap: normal;
    padding: 0;
    border: 0;
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.15;
    text-align: start;
  }

  button.bar {
    padding-inline: var(--space-s);
    margin-inline: calc(-1 * var(--space-xs));
  }

  @media (hover: hover) {
    li > button.quiet.bar:hover {
      background: color-mix(in srgb, var(--soft) 50%, var(--card));
    }
  }

  div.bar {
    min-height: 32px;
  }

  .track {
    position: relative;
  }

  .mark {
    position: absolute;
    inset-block: -4px;
    margin-left: -1px;
    border-left: 2px solid;
  }

  i {
    display: block;
    min-width: 3px;
    height: 14px;
    border-radius: calc(var(--radius) / 3);
    background: color-mix(in srgb, var(--accent) 16%, var(--line));
    forced-color-adjust: none;
  }

  b {
    color: var(--muted);
    font-weight: 800;
    text-align: end;
    white-space: nowrap;
  }

  [data-tone='lit'] {
    --tone: var(--accent);
  }

  [data-tone='good'] {
    --tone: var(--good);
  }

  [data-tone] .bar {
    font-weight: 800;
  }

  [data-tone] b {
    color: var(--tone);
  }

  [data-tone='lit'] i {
    background: var(--fill);
  }

  [data-tone='good'] i {
    background: color-mix(in srgb, var(--good) 65%, var(--card));
  }
</style>
