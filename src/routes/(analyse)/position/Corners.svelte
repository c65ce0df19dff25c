<script lang="ts">
  import { announce } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { clamp, type Size } from '#lib/core/grid.ts';
  import type { Picture } from '#lib/formats/draft.ts';
  import { pictureText } from '#lib/text/picture.ts';
  import type { Frame } from '#lib/vision/types.ts';
  import type { Area, Point } from '#lib/ui/board/view/viewport.ts';
  import Crop from './Crop.svelte';

  interface Props {
    picture: Picture;
    /** The part of the picture that is shown. */
    area: Area;
    room: Size;
    frame: Frame;
    onchange: (frame: Frame) => void;
  }

  const CORNERS = [
    ['left', 'top'],
    ['right', 'top'],
    ['left', 'bottom'],
    ['right', 'bottom'],
  ] as const;
  type Corner = (typeof CORNERS)[number];

  const STEPS: Record<string, Point | undefined> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };
  const LONG_STEP = 10;
  const LEAST_SIDE = 8;
  /** Half a handle, which hangs over the picture's edge. */
  const MARGIN = 22;
  const LOUPE = { side: 104, zoom: 4 };
  /** More lines than this would hide the picture. */
  const MOST_LINES = 100;

  const { picture, area, room, frame, onchange }: Props = $props();
  const t = $derived(pictureText[preferences.language]);
  const scale = $derived(
    Math.min((room.width - 2 * MARGIN) / area.width, (room.height - 2 * MARGIN) / area.height),
  );
  /** The corner that is held or has the focus. */
  let held: Corner | undefined = $state.raw();
  /** From the pointer to its corner, in CSS pixels, so that a grip does not make it jump. */
  let grip: Point = { x: 0, y: 0 };

  const pointOf = ([across, down]: Corner): Point => ({ x: frame[across], y: frame[down] });

  const lines = $derived.by(() => {
    const { left, top, right, bottom, width, height } = frame;
    const spread = (count: number, from: number, to: number): number[] => {
      const parts = count > MOST_LINES ? 1 : count;
      return Array.from({ length: parts + 1 }, (_, at) => from + ((to - from) * at) / parts);
    };
    return [
      ...spread(width, left, right).map((x) => `M${x} ${top}V${bottom}`),
      ...spread(height, top, bottom).map((y) => `M${left} ${y}H${right}`),
    ].join('');
  });

  function moveTo([across, down]: Corner, { x, y }: Point): void {
    const [right, bottom] = [area.x + area.width, area.y + area.height];
    onchange({
      ...frame,
      [across]:
        across === 'left'
          ? clamp(x, area.x, frame.right - LEAST_SIDE)
          : clamp(x, frame.left + LEAST_SIDE, right),
      [down]:
        down === 'top'
          ? clamp(y, area.y, frame.bottom - LEAST_SIDE)
          : clamp(y, frame.top + LEAST_SIDE, bottom),
    });
  }

  function drag(event: PointerEvent & { currentTarget: Element }, corner: Corner): void {
    const { currentTarget: handle, pointerId, clientX, clientY } = event;
    if (event.type === 'pointerdown') {
      const { x, y } = pointOf(corner);
      handle.setPointerCapture(pointerId);
      [held, grip] = [corner, { x: x * scale - clientX, y: y * scale - clientY }];
    } else if (handle.hasPointerCapture(pointerId)) {
      const [x, y] = [clientX + grip.x, clientY + grip.y].map((at) => Math.round(at / scale));
      moveTo(corner, { x, y });
    }
  }

  function nudge(event: KeyboardEvent, corner: Corner): void {
    const [step, { x, y }] = [STEPS[event.key], pointOf(corner)];
    if (!step) return;
    event.preventDefault();
    held = corner;
    const length = event.shiftKey ? LONG_STEP : 1;
    moveTo(corner, { x: Math.round(x) + step.x * length, y: Math.round(y) + step.y * length });
    const to = pointOf(corner);
    announce((speech) => speech.sentence(t.point(Math.round(to.x), Math.round(to.y))));
  }
</script>

<div class="stage" style:height="{room.height}px">
  <div class="picture">
    <Crop {picture} {area} width={area.width * scale} height={area.height * scale} />
    <svg viewBox="{area.x} {area.y} {area.width} {area.height}" aria-hidden="true">
      <path class="under" d={lines} /><path d={lines} />
    </svg>
    {#each CORNERS as corner (corner)}
      {const { x, y } = $derived(pointOf(corner))}
      <button
        aria-label={t.corners[`${corner[0]} ${corner[1]}`]}
        aria-describedby="how-to-frame"
        style:left="{(x - area.x) * scale}px"
        style:top="{(y - area.y) * scale}px"
        onpointerdown={(event) => drag(event, corner)}
        onpointermove={(event) => drag(event, corner)}
        onlostpointercapture={() => (held = undefined)}
        onkeydown={(event) => nudge(event, corner)}
        onblur={() => held === corner && (held = undefined)}
      ></button>
    {/each}
  </div>
  <!-- A finger hides the very spot that it aims at. -->
  {#if held}
    {const { x, y } = $derived(pointOf(held))}
    {const side = $derived(LOUPE.side / LOUPE.zoom / scale)}
    <div class={['loupe', { right: x < area.x + area.width / 2 }]}>
      <Crop
        {picture}
        area={{ x: x - side / 2, y: y - side / 2, width: side, height: side }}
        width={LOUPE.side}
        height={LOUPE.side}
      />
    </div>
  {/if}
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    place-content: center;
    border-radius: var(--radius);
    background: var(--well);
    -webkit-user-select: none;
    user-select: none;
  }

  .picture {
    position: relative;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  /* Two strokes, so that the grid shows on light and dark pictures alike. */
  path {
    fill: none;
    stroke: #d6006f;
    vector-effect: non-scaling-stroke;
  }

  .under {
    stroke: #fff8;
    stroke-width: 3;
  }

  button {
    position: absolute;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: radial-gradient(
      closest-side,
      #d6006f22 52%,
      #fff 54% 60%,
      #d6006f 62% 78%,
      #0000 81%
    );
    translate: -50% -50%;
    cursor: move;
    touch-action: none;
  }

  .loupe {
    position: absolute;
    top: 4px;
    left: 4px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--well);
    pointer-events: none;
  }

  .right {
    right: 4px;
    left: auto;
  }

  .loupe::after {
    position: absolute;
    inset: 0;
    background:
      linear-gradient(#d6006f 0 0) center / 100% 1px no-repeat,
      linear-gradient(#d6006f 0 0) center / 1px 100% no-repeat;
    content: '';
  }
</style>
