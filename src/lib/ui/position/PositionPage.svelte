<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { argumentMarks, hintMarks } from '#lib/coach/marks.ts';
  import type { Move } from '#lib/core/board.ts';
  import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
  import { centreOf } from '#lib/core/grid.ts';
  import { makeRules } from '#lib/core/rules.ts';
  import { specOf } from '#lib/core/spec.ts';
  import { makeMine } from '#lib/formats/files/mine.ts';
  import { download } from '#lib/platform/download.ts';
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

  const ASK = -1;

  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(positionText[language]);
  const { position } = $derived(sketch);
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

  const odds = useRequest('odds', () => position);
  const hint = useRequest('hint', () => ({
    ...position,
    win: 'clear',
    near: centreOf(position),
    start: null,
  }));
  const proof = useRequest('proof', () =>
    asked === undefined ? undefined : { position, cell: asked },
  );

  const failed = $derived([odds, hint, proof].filter(({ hasFailed }) => hasFailed));

  const shown = $derived.by(() => {
    const [cell, argument, advice] = [asked, proof.answer, hint.answer];
    if (!odds.answer || !advice) return undefined;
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
      if (Number.isNaN(chances[cell])) return say(hintText[language].oddsUnknown);
      return present(position, language, (at) => [
        t.uncertain(at(cell), chanceLabel(chances[cell])),
      ]);
    }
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
    const { layout } = position;
    session.begin({
      ...specOf(position),
      layout,
      rules: makeRules('classic'),
      origin: { kind: 'layout' },
    });
    await goto(resolve('/'));
  }
</script>

<Page title={shellText[language].pages.position} wide>
  <section class="card">
    <div class="row centred" role="group" aria-label={t.tools}>
      {#each tools as [value, name] (value)}
        <button aria-pressed={tool === value} onclick={() => (tool = value)}>{name}</button>
      {/each}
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
    <div class="centred answer">
      <Explanation lines={shown?.lines ?? []} />{#if failed.length > 0}<Failure
          onretry={() => failed.forEach(({ retry }) => retry())}
        />{/if}
    </div>
    <div class="row centred">
      <button onclick={() => (isResizing = true)}>{t.spec(specLabel(position))}</button>
      <button onclick={() => download('position.mine', makeMine(position))}>{t.save}</button>
      {#if position.layout}<button onclick={play}>{t.play}</button>{/if}
    </div>
    <p class="muted centred">{t.about}</p>
  </section>
  {#if isResizing}
    <SpecForm
      title={t.resize}
      spec={position}
      opening={false}
      onsubmit={(spec) => {
        asked = undefined;
        sketch.resize(spec);
      }}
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
