<script lang="ts">
  import { untrack } from 'svelte';
  import { pictureActor } from '#lib/app/picture.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { clamp } from '#lib/core/grid.ts';
  import { problemOf } from '#lib/core/problem.ts';
  import { checkSide, MAX_SIDE, parseCount, parseSide } from '#lib/core/spec.ts';
  import type { Picture } from '#lib/formats/draft.ts';
  import { pictureText } from '#lib/text/picture.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import type { Frame } from '#lib/vision/types.ts';
  import Room from '#lib/ui/board/Room.svelte';
  import type { Area } from '#lib/ui/board/view/viewport.ts';
  import NumberField from '#lib/ui/kit/NumberField.svelte';
  import Corners from './Corners.svelte';
  import { areaOfFrame, widened } from './picture-parts.ts';

  interface Props {
    picture: Picture;
    start: Frame;
    isFound: boolean;
  }

  const FIELDS = ['columns', 'rows'] as const;
  const LEAST_CELL_PIXELS = 5;
  const ZOOM_MARGIN = 0.15;

  const { picture, start, isFound }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(pictureText[language]);
  const first = untrack(() => start);
  const texts = $state({ columns: String(first.width), rows: String(first.height) });
  let edges = $state.raw(first);
  let closeUp: Area | undefined = $state.raw();
  let complaint = $state('');

  const countOf = (text: string): number => clamp(parseCount(text) ?? 1, 1, MAX_SIDE);
  const frame = $derived({ ...edges, width: countOf(texts.columns), height: countOf(texts.rows) });
  const area = $derived(closeUp ?? { x: 0, y: 0, width: picture.width, height: picture.height });

  function zoom(): void {
    const around = widened(areaOfFrame(frame), ZOOM_MARGIN);
    const [x, y] = [Math.max(0, around.x), Math.max(0, around.y)];
    const width = Math.min(picture.width, around.x + around.width) - x;
    closeUp = { x, y, width, height: Math.min(picture.height, around.y + around.height) - y };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      for (const field of FIELDS) checkSide(field, parseSide(field, texts[field]));
    } catch (error) {
      complaint = describeProblem(problemOf(error), language);
      return;
    }
    const { width, height } = areaOfFrame(frame);
    if (Math.min(width / frame.width, height / frame.height) < LEAST_CELL_PIXELS)
      complaint = t.tooFine(LEAST_CELL_PIXELS);
    else pictureActor.send({ type: 'place', frame });
  }
</script>

<section class="analyse framing">
  <div class="answer">
    {#if !isFound}<p class="doubt" role="alert">{t.notFound}</p>{/if}
    <p id="how-to-frame">{t.howToFrame}</p>
  </div>
  <Room>
    {#snippet children(room)}
      {#if room}<Corners {picture} {area} {room} {frame} onchange={(next) => (edges = next)} />{/if}
    {/snippet}
  </Room>
  <form class="more" onsubmit={submit} oninput={() => (complaint = '')}>
    <div class="row">
      {#each FIELDS as name (name)}<NumberField {name} bind:text={texts[name]} />{/each}
    </div>
    <div class="row">
      <button type="button" onclick={zoom}>{t.closer}</button>
      <button type="button" onclick={() => (closeUp = undefined)}>{t.whole}</button>
    </div>
    <div class="row">
      <button class="primary">{t.read}</button>
      <button type="button" onclick={() => pictureActor.send({ type: 'cancel' })}>
        {t.cancel}
      </button>
    </div>
    {#if complaint}<p class="error" role="alert">{complaint}</p>{/if}
  </form>
</section>

<style>
  .row > :global(*) {
    flex: 1;
  }
</style>
