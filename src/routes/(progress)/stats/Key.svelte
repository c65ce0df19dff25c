<script lang="ts">
  interface Props {
    name: string;
    colour: string;
    shape?: 'line' | 'dashes' | 'dot';
  }

  const { name, colour, shape = 'line' }: Props = $props();
</script>

<!-- One entry of a chart's legend. -->
<span>
  <svg width="20" height="10" aria-hidden="true">
    <path class={shape} d={shape === 'dot' ? 'M12 5h0' : 'M2 5h16'} stroke={colour} />
  </svg>
  {name}
</span>

<style>
  path {
    stroke-width: 3;
    stroke-linecap: round;
  }

  .dot {
    stroke-width: 6;
  }

  .dashes {
    stroke-width: 2;
    stroke-dasharray: 3 4;
  }
</style>
