<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import type { Move } from '#lib/core/board.ts';
  import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
  import { centreOf } from '#lib/core/grid.ts';
  import { makeRules } from '#lib/core/rules.ts';
  import { usualMines } from '#lib/core/spec.ts';
  import { makeMine } from '#lib/formats/files/mine.ts';
  import { download } from '#lib/platform/download.ts';
  import { NO_TOTAL } from '#lib/solver/no-total.ts';
  import { hintText } from '#lib/text/coach/hints.ts';
  import { chanceLabel, specLabel } from '#lib/text/numbers.ts';
  import { positionText } from '#lib/text/position.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import Explanation from '../coach/Explanation.svelte';
  import { oddsLegend, withOdds } from '../coach/odds.ts';
  import { provingScenes, hintScenes, saying, type Scene } from '../coach/scenes.ts';
  import Stepper from '../coach/Stepper.svelte';
  import { useTelling } from '../coach/telling.svelte.ts';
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

  function scenes(): Scene[] {
    const [cell, argument, advice] = [explained, proof.answer, hint.answer];
    if (!odds.answer || (hasTotal && !advice)) return [];
    const { status, chances } = odds.answer;
    if (status === 'impossible') return saying(describeProblem({ code: 'impossible' }, language));
    if (argument) return provingScenes(position, argument, language);
    if (cell !== undefined && argument === null) {
      if (chances[cell] === 0 || chances[cell] === 1)
        return [{ say: (at) => [t.certain(at(cell), chances[cell] === 1)] }];
      if (!hasTotal) return [{ say: (at) => [t.notByNumbers(at(cell))] }];
      if (Number.isNaN(chances[cell])) return saying(hintText[language].oddsUnknown);
      return [{ say: (at) => [t.uncertain(at(cell), chanceLabel(chances[cell]))] }];
    }
    if (!advice) return cell === undefined ? saying(t.noneSafe) : [];
    if (advice.kind === 'unknown' && status === 'exact') return saying(t.onlyMines);
    return hintScenes(position, advice, 3, language);
  }

  const telling = useTelling(() => position, scenes);
  const { shown } = $derived(telling);
  const oddsView = $derived(odds.answer && { ...position, chances: odds.answer.chances });
  const noteOf = $derived(oddsView && withOdds(shown?.noteOf, oddsView, language));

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
  <section class="card">
    <div class="tools">
      <div class="row" role="group" aria-label={t.tools}>
        {#each tools as [value, name] (value)}
          <button aria-pressed={tool === value} onclick={() => (tool = value)}>{name}</button>
        {/each}
      </div>
      {#if !hasTotal}<TotalForm size={position} onsubmit={(total) => sketch.setTotal(total)} />{/if}
    </div>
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
    <div class="answer">
      <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
      <Explanation {shown} />
      {#if failed.length > 0}<Failure onretry={() => failed.forEach(({ retry }) => retry())} />{/if}
      {#if oddsView && hasTotal}<p class="muted">{oddsLegend(oddsView, language)}</p>{/if}
    </div>
    <div class="row files">
      <button onclick={() => (isResizing = true)}>{t.spec(specLabel(sketch.position))}</button>
      <button disabled={!hasTotal} onclick={() => download('position.mine', makeMine(position))}>
        {t.save}
      </button>
      {#if position.layout}<button onclick={play}>{t.play}</button>{/if}
      <a class="button" href={resolve('/files/')}>{t.open}</a>
      <p class="muted">{t.about}</p>
    </div>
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
    --room-width: calc(100vw - 46px);
    --room-height: max(200px, 100dvh - 400px);
    display: grid;
    grid-template: 'tools' 'board' 'answer' 'files' / minmax(0, 1fr);
    gap: 0.6rem 1rem;
    padding: 10px;
  }

  .tools,
  .answer {
    display: grid;
    align-content: start;
    gap: 0.4rem;
  }

  section > :global(.room) {
    grid-area: board;
  }

  .tools {
    grid-area: tools;
  }

  .answer {
    grid-area: answer;
    min-height: 3rem;
  }

  .files {
    grid-area: files;
  }

  .row {
    gap: 0.25rem;
  }

  .tools button {
    padding: 0 0.5rem;
  }

  p {
    width: 100%;
    margin: 0;
  }

  @media (min-width: 900px), (max-height: 500px) and (min-width: 560px) {
    section.card {
      --side: clamp(220px, 36vw, 340px);
      --room-width: calc(min(100vw - var(--rail), 80rem) - var(--side) - 62px);
      --room-height: calc(100dvh - var(--header) - 96px);
      grid-template: 'board tools' auto 'board answer' 1fr 'board files' auto / minmax(0, 1fr) var(
          --side
        );
    }
  }
</style>
