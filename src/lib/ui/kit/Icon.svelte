<script lang="ts" module>
  const PATHS = {
    menu: 'M4 7h16M4 12h16M4 17h16',
    close: 'm6 6 12 12M18 6 6 18',
    pause: 'M9 6v12m6-12v12',
    play: 'M8 5.5v13l10-6.5z',
    dig: 'm13 11 6-6m-2-2 4 4M9 8l7 7c-3 5-8 6-12 5-1-4 0-9 5-12z',
    flag: 'M6 21V4l13 4.5L6 13',
    fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
    plus: 'M12 6v12M6 12h12',
    previous: 'm14 6-6 6 6 6',
    next: 'm10 6 6 6-6 6',
    hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm1 4h3',
    minus: 'M6 12h12',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
