<script lang="ts">
  import type { Picture } from '#lib/formats/draft.ts';
  import type { Area } from '#lib/ui/board/view/viewport.ts';
  import { drawPart, freshPen } from './picture-parts.ts';

  interface Props {
    picture: Picture;
    area: Area;
    width: number;
    height: number;
  }

  const { picture, area, width, height }: Props = $props();

  function paint(canvas: HTMLCanvasElement): void {
    const pen = freshPen(canvas, width, height);
    if (pen) drawPart(pen, picture, area, { x: 0, y: 0, width, height });
  }
</script>

<canvas aria-hidden="true" style:width="{width}px" style:height="{height}px" {@attach paint}
></canvas>

<style>
  canvas {
    display: block;
    flex: none;
    border-radius: inherit;
  }
</style>
