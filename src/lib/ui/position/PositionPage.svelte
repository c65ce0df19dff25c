<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { argumentMarks, hintMarks } from '#lib/coach/marks.ts';
  import type { Move } from '#lib/core/board.ts';
  import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
  import { centreOf } from '#lib/core/grid.ts';
  import { makeRules } from '#lib/core/rules.ts';
  import { usualMines } from '#lib/core/spec.ts';
  import { makeMine } from '#lib/formats/files/mine.ts';
  import { download } from '#lib/platform/download.ts';
  import { NO_TOTAL } from '#lib/solver/no-total.ts';
  import { hintLines, hintText } from '#lib/text/coach/hints.ts';
  import { explain } from '#lib/text/coach/reasons.ts';
  import { chanceLabel, specLabel } from '#lib/text/numbers.ts';
  import { positionText } from '#lib/text/position.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import Explanation from '../coach/Explanation.svelte';
  import { present, withOdds } from '../coach/presentation.ts';
  import Failure from '../kit/Failure.svelte';
  import SpecForm from '../play/SpecForm.svelte';
  import Page from '../shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import TotalForm from './TotalForm.svelte';

  const ASK = -1;

  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(positionText[language]);
  const hasTotal = $derived(sketch.position.mines !== null);
  const position = $derived({ ...sketch.position, mines: sketch.position.mines ?? NO_TOTAL });
  const tools = $derived([
    [ASK, t.ask],
    [COVERED, t.covered],
    [FLAG, t.flag],
    ...Array.from({ length: 9 }, (_, number) => [number, String(number)] as const),
  ] as const);
  let tool = $state(ASK);
  // A question is about one position, and lapses when another is pasted.
  let asked: number | undefined = $derived(void position);
  let isResizing = $state(false);

  const exact = useRequest('odds', () => (hasTotal ? position : undefined));
  const certain = useRequest('certain', () => (hasTotal ? undefined : position));
  const odds = $derived(hasTotal ? exact : certain);
  const hint = useRequest('hint', () =>
    hasTotal ? { ...position, win: 'clear', near: centreOf(position), start: null } : undefined,
  );
  /** Without a total there is no hint, so the first safe cell is explained. */
  const explained = $derived.by(() => {
    const safe = hasTotal ? -1 : (certain.answer?.chances.indexOf(0) ?? -1);
    return asked ?? (safe < 0 ? undefined : safe);
  });
  const proof = useRequest('proof', () =>
    explained === undefined ? undefined : { position, cell: explained },
  );

  const failed = $derived([odds, hint, proof].filter(({ hasFailed }) => hasFailed));

  const shown = $derived.by(() => {
    const [cell, argument, advice] = [explained, proof.answer, hint.answer];
    if (!odds.answer || (hasTotal && !advice)) return undefined;
    const { status, chances } = odds.answer;
    const say = (line: string): ReturnType<typeof present> =>
      present(position, language, () => [line]);
    if (status === 'impossible') return say(describeProblem({ code: 'impossible' }, language));
    if (argument)
      return present(
        position,
        language,
        (at) => explain(argument, language, at),
        argumentMarks(argument),
      );
    if (cell !== undefined && argument === null) {
      if (chances[cell] === 0 || chances[cell] === 1)
        return present(position, language, (at) => [t.certain(at(cell), chances[cell] === 1)]);
      if (!hasTotal) return present(position, language, (at) => [t.notByNumbers(at(cell))]);
      if (Number.isNaN(chances[cell])) return say(hintText[language].oddsUnknown);
      return present(position, language, (at) => [
        t.uncertain(at(cell), chanceLabel(chances[cell])),
      ]);
    }
    if (!advice) return cell === undefined ? say(t.noneSafe) : undefined;
    if (advice.kind === 'unknown' && status === 'exact') return say(t.onlyMines);
    return present(
      position,
      language,
      (at) => hintLines(advice, 3, language, at),
      hintMarks(advice, 3),
    );
  });
  const noteOf = $derived(
    odds.answer && withOdds(shown?.noteOf, position.cells, odds.answer.chances, language),
  );

  function onmove({ type, cell }: Move): void {
    const before = position.cells[cell];
    asked = tool === ASK && type !== 'flag' && !isOpen(before) ? cell : undefined;
    if (type === 'flag' && !isOpen(before)) sketch.draw(cell, before === FLAG ? COVERED : FLAG);
    else if (tool !== ASK) sketch.draw(cell, tool);
  }

  async function play(): Promise<void> {
    const { width, height, mines, layout } = position;
    session.begin({
      width,
      height,
      mines,
      layout,
      rules: makeRules('classic'),
      origin: { kind: 'layout' },
    });
    await goto(resolve('/'));
  }
</script>

<Page title={shellText[language].pages.position} wide>
  <section class={['card', { asking: !hasTotal }]}>
    <div class="row centred" role="group" aria-label={t.tools}>
      {#each tools as [value, name] (value)}
        <button aria-pressed={tool === value} onclick={() => (tool = value)}>{name}</button>
      {/each}
    </div>
    {#if !hasTotal}<TotalForm size={position} onsubmit={(total) => sketch.setTotal(total)} />{/if}
    <Room>
      {#snippet children(room)}
        {#if room}
          <Board
            size={position}
            cells={position.cells}
            {room}
            {noteOf}
            spotlight={shown?.spotlight}
            {onmove}
          />
        {/if}
      {/snippet}
    </Room>
    <div class="centred answer">
      <Explanation lines={shown?.lines ?? []} />{#if failed.length > 0}<Failure
          onretry={() => failed.forEach(({ retry }) => retry())}
        />{/if}
    </div>
    <div class="row centred">
      <button onclick={() => (isResizing = true)}>{t.spec(specLabel(sketch.position))}</button>
      <button disabled={!hasTotal} onclick={() => download('position.mine', makeMine(position))}>
        {t.save}
      </button>
      {#if position.layout}<button onclick={play}>{t.play}</button>{/if}
    </div>
    <p class="muted centred">{t.about}</p>
  </section>
  {#if isResizing}
    <SpecForm
      title={t.resize}
      spec={hasTotal ? position : { ...position, mines: usualMines(position, false) }}
      opening={false}
      onsubmit={(spec) => sketch.resize(spec)}
      onclose={() => (isResizing = false)}
    />
  {/if}
</Page>

<style>
  section.card {
    --room-width: calc(min(100vw, 80rem) - 46px);
    --room-height: max(240px, 100svh - 340px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 10px;
  }

  section.asking {
    --room-height: max(240px, 100svh - 430px);
  }

  .row {
    gap: 0.3rem;
  }

  .answer {
    min-height: 3rem;
  }

  p {
    margin: 0;
  }
</style>
