<script lang="ts">
  import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG } from '#lib/core/cell.ts';
  import type { Theme } from '#lib/formats/settings.ts';
  import { PALETTES } from './palettes.ts';
  import { drawSprite, loadPictures, PRESSED } from './sprites.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const SPRITES: Record<string, number | undefined> = {
    '.': COVERED,
    F: FLAG,
    '*': MINE,
    X: EXPLODED,
    W: WRONG_FLAG,
    _: PRESSED,
  };

  const {
    rows,
    side = 36,
    theme,
  }: { rows: readonly string[]; side?: number; theme?: Theme } = $props();
  let canvas: HTMLCanvasElement;

  $effect(() => {
    const palette = {
      ...PALETTES[theme ?? preferences.theme],
      hasPlainFlag: preferences.settings.plainFlag,
    };
    const pixels = Math.round(side * devicePixelRatio);
    canvas.width = rows[0].length * pixels;
    canvas.height = rows.length * pixels;
    const pen = canvas.getContext('2d');
    void loadPictures().then(() => {
      for (const [y, row] of rows.entries()) {
        for (const [x, letter] of [...row].entries()) {
          pen?.setTransform(1, 0, 0, 1, x * pixels, y * pixels);
          if (pen) drawSprite(pen, SPRITES[letter] ?? Number(letter), pixels, palette);
        }
      }
    });
  });
</script>

<canvas
  aria-hidden="true"
  style:width="{rows[0].length * side}px"
  style:height="{rows.length * side}px"
  bind:this={canvas}
></canvas>
