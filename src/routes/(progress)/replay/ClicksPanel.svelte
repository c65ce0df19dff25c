<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { savingOf, tallyOf, totalOf, type Place } from '#lib/coach/clicks/findings.ts';
  import { MOVE_TYPES } from '#lib/core/board.ts';
  import { isOnBoard } from '#lib/core/grid.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { sizeProblem } from '#lib/solver/clicks/limit.ts';
  import { clicksText, scopeLines } from '#lib/text/coach/clicks.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import { terms } from '#lib/text/terms.ts';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import { present, type Presentation } from '#lib/ui/coach/presentation.ts';
  import { saying } from '#lib/ui/coach/scenes.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import { countedMarks, placeScene } from './click-marks.ts';
  import PathDialog from './PathDialog.svelte';

  interface Props {
    record: GameRecord;
    /** The lighting comes with its words, for a page that would repeat them beside the board. */
    onlight: (lighting: Presentation | undefined) => void;
    /** `count` is a number of log entries. */
    onjump: (count: number) => void;
  }

  const WASTES = ['emptyClicks', 'unusedFlags'] as const;
  type Choice = (typeof WASTES)[number] | Place;

  const { record, onlight, onjump }: Props = $props();
  const id = $props.id();
  const { language } = $derived(preferences);
  const t = $derived(clicksText[language]);
  const problem = $derived(sizeProblem(record));
  const request = useRequest('clicks', () =>
    problem || record.layout === null ? undefined : record,
  );
  const review = $derived(request.answer);
  // A choice belongs to one review, and ends with it.
  let chosen: Choice | undefined = $derived(review && undefined);
  let isWatching = $state(false);

  const shown: Presentation | undefined = $derived.by(() => {
    if (!review || !chosen) return undefined;
    if (typeof chosen !== 'string') {
      return present(record, language, [placeScene(chosen, language)], 0);
    }
    const all = review[chosen];
    const cells = all.filter((cell) => isOnBoard(record, cell));
    const scenes = saying(
      t.counted(t.marks[chosen], all.length),
      ...(cells.length > 0 ? [t.marked] : []),
      ...(cells.length < all.length ? [t.offBoard(all.length - cells.length)] : []),
    );
    return { ...present(record, language, scenes, 0), ...countedMarks(cells, t.spoken[chosen]) };
  });

  $effect(() => {
    const lighting = shown;
    if (!lighting) return;
    untrack(() => onlight(lighting));
    return () => onlight(undefined);
  });

  /** For the page to call when the replay moves on, as a place's words are true of one moment only. */
  export function clear(): void {
    chosen = undefined;
  }

  function choose(choice: Choice): void {
    if (choice === chosen) return clear();
    onjump(typeof choice === 'string' ? record.log.length : choice.from);
    chosen = choice;
  }
</script>

{#snippet option(choice: Choice, name: string, figure: string | number)}
  <button aria-pressed={choice === chosen} disabled={figure === 0} onclick={() => choose(choice)}>
    <span>{name}</span> <strong>{figure}</strong>
  </button>
{/snippet}

<section aria-labelledby={id}>
  <h2 class="unseen" {id}>{t.title}</h2>
  {#if problem}
    <p class="muted">{describeProblem(problem, language)}</p>
  {:else if record.layout === null || review?.opened === 0}
    <p class="muted">{t.nothing}</p>
  {:else if review}
    {const fewest = $derived(tallyOf(review.path))}
    <table>
      <thead>
        <tr><td></td><th scope="col">{t.played}</th><th scope="col">{t.fewest}</th></tr>
      </thead>
      <tbody>
        {#each [...MOVE_TYPES, 'empty' as const] as kind (kind)}
          <tr>
            <th scope="row">{t.kinds[kind]}</th>
            <td>{review.played[kind]}</td>
            <td>{fewest[kind]}</td>
          </tr>
        {/each}
        <tr class="total">
          <th scope="row">{t.total}</th>
          <td>{totalOf(review.played)}</td>
          <td>{review.path.length}</td>
        </tr>
      </tbody>
    </table>
    {#each scopeLines(review, record.rules.win === 'flags', language) as line (line)}
      <p class="muted">{line}</p>
    {/each}
    <button onclick={() => (isWatching = true)}>{t.watch}</button>

    <h3>{t.mark}</h3>
    {#each WASTES as waste (waste)}
      {@render option(waste, t.marks[waste], review[waste].length)}
    {/each}
    <h3>{t.places}</h3>
    {#each review.places as place (place.from)}
      {const time = $derived(terms[language].seconds(hundredths(record.log[place.from].time)))}
      {@render option(place, t.at(time), t.saving(savingOf(place)))}
    {:else}
      <p class="muted">{t.noPlaces}</p>
    {/each}
    <details class="fold">
      <summary class="muted">{t.about}</summary>
      <p class="muted">{t.bound}</p>
    </details>
    <!-- Below every button, so that none moves when it is pressed. -->
    <div aria-live="polite">
      {#if shown}<Explanation {shown} />{/if}
    </div>
    {#if isWatching}
      <PathDialog {record} path={review.path} onclose={() => (isWatching = false)} />
    {/if}
  {:else if request.hasFailed}
    <Failure onretry={request.retry} />
  {:else}
    <p class="muted">{t.searching}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }

  h3 {
    margin: 0.5rem 0 0;
    font-size: var(--text-s);
  }

  p {
    margin: 0;
    line-height: 1.35;
  }

  section table :is(th, td) {
    padding: 0.15rem 0 0.15rem 0.4rem;
    text-align: end;
  }

  section thead td {
    border: 0;
  }

  section tbody th[scope='row'] {
    padding-left: 0;
    font-weight: inherit;
    text-align: start;
  }

  .total {
    font-weight: 700;
  }

  /* A bolder label could wrap, and shift the buttons under the pointer. */
  section button[aria-pressed] {
    justify-content: space-between;
    padding: 0.2rem 0.6rem;
    font-size: var(--text-s);
    font-weight: inherit;
    text-align: start;
  }

  strong {
    white-space: nowrap;
  }
</style>
