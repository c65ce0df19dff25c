<script lang="ts">
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { placeOf } from '#lib/core/grid.ts';
  import { isPart } from '#lib/core/sides.ts';
  import { cellsToCheck, type EditorEvent } from '#lib/machine/editor-context.ts';
  import { cellInQuestion } from '#lib/machine/editor.ts';
  import { boardText } from '#lib/text/board.ts';
  import { pictureText } from '#lib/text/picture.ts';
  import { positionText } from './text.ts';
  import { handOnFocus } from '#lib/ui/kit/focus.ts';
  import Crop from './Crop.svelte';
  import { areaOfCell, widened } from './picture-parts.ts';
  import TotalForm from './TotalForm.svelte';

  interface Question {
    readonly words: string;
    readonly note?: string;
    /** The cell that it is about, shown as the picture has it. */
    readonly cell?: number;
    readonly yes: readonly [label: string, event: EditorEvent];
    readonly no: readonly [label: string, act: () => void];
  }

  interface Props {
    onmend: () => void;
    ontotal: () => void;
    /** Called when the last question has gone while it had the focus. */
    onleave: () => void;
  }

  const CROP_SIDE = 44;

  const { onmend, ontotal, onleave }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(pictureText[language]);
  const { position, screenshot, isFrameDoubtful } = $derived(sketch.snapshot.context.draft);

  const question = $derived.by((): Question | undefined => {
    const { snapshot, send } = sketch;
    const [{ offer }, cell] = [snapshot.context, cellInQuestion(snapshot)];
    const nameOf = boardText[language].state;
    if (offer) {
      const isChange = offer.cells.some((alike) => position.cells[alike] !== offer.shown);
      return {
        words: (isChange ? t.alike : t.alikeRight)(offer.cells.length, nameOf(offer.shown)),
        cell: offer.cells[0],
        yes: [isChange ? t.changeAll : t.confirmAll, { type: 'accept' }],
        no: [t.onlyThis, () => send({ type: 'decline' })],
      };
    }
    if (isFrameDoubtful) {
      return {
        words: t.isSize(position.width, position.height),
        yes: [t.right, { type: 'keepFrame' }],
        no: [screenshot ? t.mend : positionText[language].resize, onmend],
      };
    }
    if (cell === undefined) return undefined;
    return {
      words: t.isIt(nameOf(position.cells[cell])),
      note: t.orElse(new Set([cell, ...cellsToCheck(snapshot.context)]).size),
      cell,
      yes: [t.right, { type: 'write', cell, shown: position.cells[cell] }],
      no: [t.later, () => send({ type: 'advise' })],
    };
  });

  const spoken = $derived.by(() => {
    if (!question) return '';
    const { words, note, cell } = question;
    const place = note && cell !== undefined ? `${t.place(...placeOf(position, cell))}.` : '';
    return [place, words, note].filter(Boolean).join(' ');
  });

  $effect(() => {
    const sentence = spoken;
    if (sentence) tell(() => sentence);
  });
</script>

<!-- One strip of fixed height, which asks the one thing that is needed next. -->
{#if question}
  {const { words, note, cell, yes, no } = $derived(question)}
  <div
    class="prompt due"
    role="group"
    aria-label={spoken}
    data-testid="question"
    {@attach handOnFocus(onleave)}
  >
    {#if screenshot && cell !== undefined}
      <Crop
        picture={screenshot.picture}
        area={widened(areaOfCell(screenshot.frame, cell), 0.1)}
        width={CROP_SIDE}
        height={CROP_SIDE}
      />
    {/if}
    <div class="words">
      {words}{#if note}<small>{note}</small>{/if}
    </div>
    <!-- A double press must not answer the next question too. -->
    <button class="primary" data-aim={spoken} onclick={() => sketch.send(yes[1])}>{yes[0]}</button>
    <button data-aim={spoken} onclick={() => no[1]()}>{no[0]}</button>
  </div>
{:else if isPart(position)}
  <div class="prompt" data-testid="part">
    <div class="words">
      {positionText[language].part}<small>{positionText[language].aboutPart}</small>
    </div>
  </div>
{:else}
  <TotalForm {ontotal} />
{/if}
