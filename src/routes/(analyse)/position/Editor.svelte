<script lang="ts">
  import { untrack } from 'svelte';
  import { announce } from '#lib/app/announcer.svelte.ts';
  import { pictureActor } from '#lib/app/picture.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import type { Move } from '#lib/core/board.ts';
  import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
  import { placeOf } from '#lib/core/grid.ts';
  import { isPart } from '#lib/core/sides.ts';
  import { MOST_DOUBTS } from '#lib/formats/files/picture.ts';
  import { cellInQuestion } from '#lib/machine/editor.ts';
  import { NO_TOTAL, workedOn } from '#lib/solver/no-total.ts';
  import { boardText } from '#lib/text/board.ts';
  import { pictureText } from '#lib/text/picture.ts';
  import { positionText } from './text.ts';
  import Board from '#lib/ui/board/Board.svelte';
  import { paintingWith } from '#lib/ui/board/input/brush.ts';
  import Room from '#lib/ui/board/Room.svelte';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import { oddsLegend, withOdds } from '#lib/ui/coach/odds.ts';
  import { saying, type Scene } from '#lib/ui/coach/scenes.ts';
  import Stepper from '#lib/ui/coach/Stepper.svelte';
  import { useTelling } from '#lib/ui/coach/telling.svelte.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import { adviceScenes, cellScenes } from './advice.ts';
  import { restsOnDoubt, withDoubts } from './doubts.ts';
  import { focusedCell, historyStepOf, typedBy } from './keys.ts';
  import LinkDialog from './LinkDialog.svelte';
  import Palette from './Palette.svelte';
  import PictureLayer from './PictureLayer.svelte';
  import Prompt from './Prompt.svelte';
  import Sides from './Sides.svelte';
  import SizeDialog from './SizeDialog.svelte';
  import Toolbar from './Toolbar.svelte';
  import { withSurroundings } from './surroundings.ts';
  import { inSight } from './unseen.ts';

  const { send } = sketch;
  const { language } = $derived(preferences);
  const t = $derived(positionText[language]);
  const words = $derived(pictureText[language]);
  const { snapshot } = $derived(sketch);
  const { tool, offer } = $derived(snapshot.context);
  // The solver is asked once a stroke has ended, and not for each of its cells.
  const {
    position: stated,
    doubtful,
    isFrameDoubtful,
    screenshot,
  } = $derived(snapshot.context.draft);
  const position = $derived({ ...stated, mines: stated.mines ?? NO_TOTAL });
  const worked = $derived(workedOn(position));
  const { cells } = $derived(sketch.draft.position);
  const checked = $derived(cellInQuestion(snapshot));
  const picture = $derived(screenshot?.picture);
  // A question is about one position, and a new picture is shown only if there is something to check.
  let asked: number | undefined = $derived(void position);
  let showsPicture = $derived(
    picture !== undefined && untrack(() => isFrameDoubtful || doubtful.length > 0),
  );
  let showsLink = $state(false);
  let isResizing = $state(false);
  let board: Board | undefined = $state();

  const examination = useRequest('examine', () => position);
  const proof = useRequest('proof', () =>
    asked === undefined ? undefined : { position: worked, cell: worked.places[asked] },
  );
  const found = $derived(examination.answer);
  const conflict = $derived(found?.conflict?.numbers.map((at) => worked.places.indexOf(at)) ?? []);
  const failed = $derived([examination, proof].filter(({ hasFailed }) => hasFailed));

  function scenes(): Scene[] {
    if (asked === undefined || found?.status === 'impossible')
      return adviceScenes(position, worked, found, language);
    if (!found || proof.answer === undefined) return [];
    return cellScenes(position, worked, found, worked.places[asked], proof.answer, language);
  }

  const answer = $derived(inSight(worked, scenes(), language));
  const needsChecking = $derived(
    doubtful.length > MOST_DOUBTS || restsOnDoubt(position, answer, doubtful),
  );
  const telling = useTelling(
    () => position,
    () => (needsChecking ? saying(words.checkFirst) : answer),
  );
  const { shown } = $derived(telling);
  // A wrong size comes first, as it makes sound cells look misread.
  const doubt = $derived.by(() => {
    if (isFrameDoubtful) return words.frameDoubt;
    return doubtful.length > 0 ? words.doubt(doubtful.length) : '';
  });
  const odds = $derived(
    found && !showsPicture && !needsChecking && found.status !== 'impossible'
      ? { ...position, chances: Float64Array.from(worked.places, (at) => found.chances[at]) }
      : undefined,
  );
  const noteOf = $derived.by(() => {
    const told = odds ? withOdds(shown?.noteOf, odds, language) : shown?.noteOf;
    const checking = offer?.cells ?? (checked === undefined ? [] : [checked]);
    const doubts = { misread: doubtful, conflict, checking };
    return withDoubts(snapshot.hasTag('painting') ? undefined : told, doubts, language);
  });
  const spotlight = $derived.by(() => {
    // A cell that was just pressed stays where it is.
    if (snapshot.hasTag('still') || offer || snapshot.context.picked !== undefined) return [];
    const lit = checked === undefined ? (shown?.spotlight ?? []) : [checked];
    return asked === undefined ? withSurroundings(position, lit) : lit;
  });

  const brush = paintingWith({
    paint: (painted) => send({ type: 'paint', cells: painted }),
    lift: () => send({ type: 'lift' }),
    drop: () => send({ type: 'drop' }),
  });

  $effect(() => {
    // A wrong total is no reason to go through the numbers.
    if (found?.conflict?.usesTotal === false)
      untrack(() => send({ type: 'contradict', cells: conflict }));
  });

  function write(cell: number, state: number): void {
    send({ type: 'write', cell, shown: state });
    const name = boardText[language].cell(...placeOf(position, cell), state);
    announce((speech) => speech.sentence(name));
  }

  function onmove({ type, cell }: Move): void {
    if (type === 'flag') write(cell, cells[cell] === FLAG ? COVERED : FLAG);
    else if (checked !== undefined) send({ type: 'pick', cell });
    else if (tool !== undefined) write(cell, tool);
    else if (isOpen(cells[cell])) asked = undefined;
    else {
      asked = cell;
      send({ type: 'advise' });
    }
  }

  function choose(chosen: number | undefined): void {
    if (checked !== undefined && chosen !== undefined) return write(checked, chosen);
    send({ type: 'choose', tool: chosen });
    asked = undefined;
  }

  function act(type: 'undo' | 'redo' | 'clear'): void {
    if (!snapshot.can({ type })) return;
    send({ type });
    announce((speech) => speech.sentence(t.done[type]));
  }

  function turnTo(step: number): void {
    telling.step = step;
    send({ type: 'advise' });
  }

  function showOdds(): void {
    if (needsChecking) send({ type: 'check' });
    else showsPicture = false;
  }

  function mend(): void {
    if (screenshot) pictureActor.send({ type: 'mend', ...screenshot });
    else isResizing = true;
  }

  /** Heard before the board's own keys, to which 0 is a zoom. */
  function onkeydown(event: KeyboardEvent): void {
    const [step, typed] = [historyStepOf(event), typedBy(event)];
    const cell = focusedCell(position);
    if (step) act(step);
    else if (typed === undefined) return;
    else if (checked !== undefined && event.repeat) return event.preventDefault();
    else if (cell !== undefined) write(cell, typed);
    else choose(typed);
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<section class="analyse">
  <div class="answer">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so keys must reach it) -->
    <div class="card telling" tabindex="0">
      <div class="turns">
        <Stepper step={telling.step} count={telling.count} onstep={turnTo} />
        {#if checked === undefined && !offer && snapshot.can({ type: 'check' })}
          <button onclick={() => send({ type: 'check' })}>{words.check}</button>
        {/if}
      </div>
      {#if failed.length > 0}<Failure onretry={() => failed.forEach(({ retry }) => retry())} />{/if}
      {#if doubt}<p class="doubt" role="status" data-testid="doubt">{doubt}</p>{/if}
      <Explanation {shown} />
    </div>
  </div>
  <div class="card table">
    <Room>
      {#snippet children(room)}
        {#if room}
          <Board
            size={position}
            {cells}
            {room}
            isUpright
            brush={tool === undefined ? undefined : brush}
            {noteOf}
            {spotlight}
            {onmove}
            bind:this={board}
          >
            {#snippet overlay(view)}
              {#if screenshot && showsPicture}<PictureLayer {view} {cells} {screenshot} />{/if}
            {/snippet}
            {#snippet rim(view)}
              <Sides {view} suggested={found?.sidesToTurn ?? []} />
            {/snippet}
          </Board>
        {/if}
      {/snippet}
    </Room>
  </div>
  <Prompt onmend={mend} ontotal={showOdds} onleave={() => board?.focus()} />
  <div class="more">
    {#if checked !== undefined || snapshot.matches({ desk: 'drawing' })}
      <Palette {tool} target={checked} onchoose={choose} onstep={act} />
    {:else if showsPicture}
      <p class="muted">{words.legend}</p>
    {:else}
      <p class="muted">{t.asking}</p>
      {#if odds && stated.mines !== null && !isPart(stated)}<p class="muted">
          {oddsLegend(odds, language)}
        </p>{/if}
    {/if}
  </div>
  <Toolbar
    bind:showsPicture
    onclear={() => act('clear')}
    onresize={() => (isResizing = true)}
    onmend={mend}
    onlink={() => (showsLink = true)}
  />
</section>
{#if showsLink}<LinkDialog onclose={() => (showsLink = false)} />{/if}
{#if isResizing}<SizeDialog onclose={() => (isResizing = false)} />{/if}
