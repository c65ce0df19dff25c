<script lang="ts">
  import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG } from '#lib/core/cell.ts';
  import { PALETTES } from '../art/palettes.ts';
  import { drawSprite, loadPictures, PRESSED } from '../art/sprites.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const SIDE = 36;
  const SPRITES: Record<string, number | undefined> = {
    '.': COVERED,
    F: FLAG,
    '*': MINE,
    X: EXPLODED,
    W: WRONG_FLAG,
    _: PRESSED,
  };

  const { rows }: { rows: readonly string[] } = $props();
  let canvas: HTMLCanvasElement;

  $effect(() => {
    const palette = PALETTES[preferences.theme];
    const side = Math.round(SIDE * devicePixelRatio);
    canvas.width = rows[0].length * side;
    canvas.height = rows.length * side;
    const pen = canvas.getContext('2d');
    void loadPictures().then(() => {
      for (const [y, row] of rows.entries()) {
        for (const [x, letter] of [...row].entries()) {
          pen?.setTransform(1, 0, 0, 1, x * side, y * side);
          if (pen) drawSprite(pen, SPRITES[letter] ?? Number(letter), side, palette);
        }
      }
    });
  });
</script>

<canvas
  aria-hidden="true"
  style:width="{rows[0].length * SIDE}px"
  style:height="{rows.length * SIDE}px"
  bind:this={canvas}
></canvas>
