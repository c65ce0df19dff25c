<script lang="ts">
  import { untrack } from 'svelte';
  import { announce } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { useChild } from '#lib/app/tree.ts';
  import { raceMachine } from '#lib/machine/race.ts';
  import { ghostProgress, leadOver, marksOn, type Run } from '#lib/record/race.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { shortcutOf } from '#lib/ui/kit/shortcut.ts';
  import { raceText } from './text.ts';

  interface Props {
    ghost: Run;
    name: string;
    /** The end of an earlier race on this board, while that is what the page shows. */
    settled: 'won' | 'lost' | undefined;
  }

  const LEAD_KEY = 'g';
  const LEVEL_MS = 100;

  const { ghost, name, settled }: Props = $props();
  const session = useSession();
  const t = $derived(raceText[preferences.language]);
  const input = { game: session.gameActor, ghost: untrack(() => ghost) };
  const race = useSnapshot(useChild('race', raceMachine, input));
  const marks = untrack(() => marksOn(session.game.board));
  const { time, progress } = $derived(race.current.context);
  const { value: phase } = $derived(race.current);
  const isOver = $derived(phase === 'won' || phase === 'lost');
  const theirs = $derived(phase === 'waiting' ? 0 : ghostProgress(ghost, marks, time));
  const lead = $derived(leadOver(ghost, marks, progress, time));
  const isGhostOut = $derived(!ghost.won && time > ghost.time);
  const words = $derived.by(() => {
    if (phase === 'waiting' || isOver) return ghost.won ? t.seconds(hundredths(ghost.time)) : '';
    if (isGhostOut) return t.ghostOut;
    if (Math.abs(lead) < LEVEL_MS) return t.level;
    return t[lead > 0 ? 'ahead' : 'behind'](tenths(Math.abs(lead)));
  });
  const isRunning = $derived(phase !== 'waiting' && !isOver);
  const isTimed = $derived(isRunning && !isGhostOut);

  /** The page's own attribute is set from here, which keeps the race off the first screen. */
  function markPage(lanes: HTMLElement): () => void {
    const main = lanes.closest('main');
    main?.setAttribute('data-race', settled ?? (isOver ? phase : 'running'));
    return () => main?.removeAttribute('data-race');
  }

  function onkeydown(event: KeyboardEvent): void {
    const { digKey, flagKey } = preferences.settings;
    if (shortcutOf(event) !== LEAD_KEY || [digKey, flagKey].includes(LEAD_KEY)) return;
    announce(() => (isTimed ? words : `${name} ${words || t.out}`));
  }
</script>

<svelte:window {onkeydown} />

{#snippet lane(label: string, share: number, testid?: string)}
  {const value = $derived(Math.round(share * 100))}
  <bdi aria-hidden="true">{label}</bdi>
  <div
    role="progressbar"
    aria-label={label}
    aria-valuemin="0"
    aria-valuemax="100"
    aria-valuenow={value}
    data-testid={testid}
  >
    <i style:translate="{value - 100}%" class={{ moving: preferences.allowsMotion }}></i>
  </div>
{/snippet}

<div class="lanes" {@attach markPage}>
  {@render lane(t.you, progress)}
  {@render lane(name, theirs, 'ghost')}
  <b
    class={{ good: isTimed && lead >= LEVEL_MS, error: isTimed && lead <= -LEVEL_MS }}
    data-testid="lead"
  >
    {isRunning ? words : ''}
  </b>
</div>

<style>
  .lanes {
    display: grid;
    grid-template-columns: fit-content(5rem) minmax(2rem, 1fr) 6.4rem;
    align-items: center;
    gap: 2px var(--space-s);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.3;
  }

  bdi {
    grid-column: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [role='progressbar'] {
    height: 12px;
    overflow: hidden;
    border: 1px solid var(--edge, transparent);
    border-radius: var(--round);
    background: color-mix(in srgb, var(--ink) 10%, transparent);
    forced-color-adjust: none;
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--fill);
  }

  .moving {
    transition: translate 0.25s;
  }

  [data-testid='ghost'] i {
    background: var(--rival);
  }

  /* Contained, so that a new number does not lay out the page. */
  b {
    display: grid;
    grid-area: 1 / 3 / 3;
    align-content: center;
    align-self: stretch;
    contain: size layout;
    font-weight: 900;
    line-height: 1.1;
    text-align: end;
  }
</style>
