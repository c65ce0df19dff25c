<script lang="ts">
  interface Props {
    /** A name and its value. One without a value is left out. */
    figures: readonly (readonly (string | number | undefined)[])[];
    testid?: string;
  }

  const { figures, testid }: Props = $props();
</script>

<!-- Small figures, each over its name. -->
<dl class="figures" data-testid={testid}>
  {#each figures.filter(([, value]) => value !== undefined) as [name, value] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-xs) var(--space-xl);
    margin: 0;
    line-height: 1.2;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
  }

  dt {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  dd {
    margin: 0;
    font-size: var(--figure, var(--text-l));
    font-weight: 800;
  }
</style>
