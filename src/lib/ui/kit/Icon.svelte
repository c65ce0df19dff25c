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
    undo: 'M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3',
    redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
    minus: 'M6 12h12',
    board: 'M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zm7 0v16m-8-8h16',
    train: 'm2.5 9.5 9.5-5 9.5 5-9.5 5zM6.5 12v4.5c3 2.5 8 2.5 11 0V12',
    daily:
      'M5 6h14a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zm3-3v4m8-4v4M4 11h16',
    analyse: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20',
    progress: 'M5 20v-6m7 6V9m7 11V4',
    mode: 'M4 8h9m5 0h2M4 16h2m5 0h9M15.5 5.5v5m-7 3v5',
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
