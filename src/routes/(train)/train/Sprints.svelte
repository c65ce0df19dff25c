<script lang="ts">
  import { CircleHelp } from 'lucide';
  import { onDestroy, untrack } from 'svelte';
  import { fromPromise } from 'xstate';
  import { resolve } from '$app/paths';
  import { useAdvice } from '#lib/app/advice.svelte.ts';
  import { announce, tell } from '#lib/app/announcer.svelte.ts';
  import { soundOf } from '#lib/app/feedback.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { useChild } from '#lib/app/tree.ts';
  import { outcomeOf } from '#lib/core/board.ts';
  import { specOf } from '#lib/core/spec.ts';
  import type { GameActor } from '#lib/machine/game.ts';
  import { runIn, sprintIn, sprintMachine } from '#lib/machine/sprint.ts';
  import { playSound } from '#lib/platform/sounds.ts';
  import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
  import { readInsights } from '#lib/platform/storage/summaries.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import { recentGames } from '#lib/progress/own-games.ts';
  import { randomId } from '#lib/record/record.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { adviceText } from '#lib/text/advice.ts';
  import { tenths, unbroken } from '#lib/text/coach/time.ts';
  import { boardName } from '#lib/text/history.ts';
  import { terms } from '#lib/text/terms.ts';
  import type { TrainLink } from '#lib/training/link.ts';
  import { COSTS, parseSprintRun, type SprintSet } from '#lib/training/sprints/score.ts';
  import { leftIn } from '#lib/training/sprints/sprint.ts';
  import EmptyState from '#lib/ui/kit/EmptyState.svelte';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import { regainFocus } from '#lib/ui/kit/focus.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import TaskBar from '../TaskBar.svelte';
  import Interlude from './Interlude.svelte';
  import { sprintGames } from './sprint-games.ts';
  import { sprintText } from './sprint-text.ts';
  import { taskOf, verdictsAt, verdictsOf } from './sprint-words.ts';
  import SprintResult from './SprintResult.svelte';
  import SprintStage from './SprintStage.svelte';
  import { trainText } from './text.ts';

  const KEY = 'sprints';

  const { link, games }: { link: TrainLink; games: readonly Summary[] } = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(sprintText[language]);
  const train = $derived(trainText[language]);
  const name = untrack(() => JSON.stringify(link));
  const { questionMarks, flagChords } = preferences.settings;

  const { spec, history } = untrack(() => sprintGames(games, settings, link.spec));
  const adviser = useAdvice(() => (link.focus ? [] : history));

  const cutter = fromPromise(async ({ signal }): Promise<SprintSet> => {
    const { advice } = adviser;
    const advised =
      advice?.kind === 'speed' && advice.focus !== 'guessing' ? advice.focus : 'looking';
    const recent = recentGames(history);
    const ids = new Set(recent.map(({ id }) => id));
    const cached = (await readInsights().catch(() => [])).filter(({ id }) => ids.has(id));
    const focus = link.focus ?? advised;
    return ask('sprints', { spec, games: recent, cached, focus, seed: randomId() }, { signal });
  });
  // Leaving ends the set. A reload destroys no component, and so finds it again.
  onDestroy(() => writeLocal(KEY, null, 'sessionStorage'));
  const actor = useChild('sprint', sprintMachine.provide({ actors: { cutter } }), {
    questionMarks,
    flagChords,
  });
  const game = actor.getSnapshot().children.game as GameActor;
  const run = parseSprintRun(readLocal(KEY, 'sessionStorage'), name);
  if (run) actor.send({ type: 'restore', run });
  const snapshot = useSnapshot(actor);
  const { value: phase, context } = $derived(snapshot.current);
  const { set, scores } = $derived(context);
  const own = $derived(set.sprints.filter(({ first }) => first !== undefined).length);
  const hide = (): void => actor.send({ type: 'hide' });

  $effect(() => {
    if (phase === 'idle' && (link.focus || adviser.isSettled)) actor.send({ type: 'cut' });
  });

  // A page is hidden before it goes, so nothing need be written between two moves.
  actor.subscribe((now) => {
    if (now.matches('running')) return;
    const isKept = now.hasTag('live') || now.matches('over');
    writeLocal(KEY, isKept ? { name, run: runIn(now.context) } : null, 'sessionStorage');
  });

  game.on('moved', (news) => {
    const { board, header, clock } = game.getSnapshot().context;
    const made = { ...news, after: board, rules: header.rules, time: clock.time };
    const sound = settings.sound && soundOf(made);
    if (sound) playSound(sound);
    const left = leftIn(sprintIn(context), board);
    if (left > 0 && !outcomeOf(board, header.rules))
      announce((speech) => `${speech.move(made)} ${speech.sentence(t.left(left))}`);
  });

  const say = (...parts: string[]): void =>
    tell((speech) => parts.map(speech.sentence).join(adviceText[language].joiner));

  actor.on('posed', () => {
    const now = actor.getSnapshot().context;
    const { budget } = sprintIn(now);
    const limit = budget ? [`${t.budgets[budget.of]} ${budget.most}`] : [];
    say(t.place(now.number + 1, now.set.sprints.length), taskOf(sprintIn(now), language), ...limit);
  });
  actor.on('started', () => tell(() => t.go));
  actor.on('stumbled', () => say(t.mine(COSTS.mine / 1000)));
  actor.on('scored', () => {
    const now = actor.getSnapshot().context;
    const score = now.scores[now.number];
    if (!score) return say(t.skipped);
    const { time, mistakes } = score;
    training.add({
      kind: 'sprint',
      focus: now.set.focus,
      ...specOf(sprintIn(now)),
      time,
      mistakes,
    });
    const verdicts = verdictsAt(now.set, now.scores, now.number, language);
    say(terms[language].seconds(tenths(time)), ...verdicts.map(({ words }) => words));
  });
  actor.on('ended', () => {
    const now = actor.getSnapshot().context;
    say(...verdictsOf(now.set, now.scores, language).map(({ words }) => words));
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && hide()} />
<svelte:window onpagehide={hide} />

{#snippet bar()}
  <TaskBar to="/train/" label={train.set.leave}>
    {train.sprints}
    <a class="button quiet icon" href={resolve('/help/#train')} aria-label={t.method}>
      <Icon icon={CircleHelp} />
    </a>
  </TaskBar>
{/snippet}

{#if snapshot.current.hasTag('live')}
  <SprintStage {actor} />
{:else if phase === 'offered'}
  {const sprint = $derived(set.sprints[0])}
  {const over = $derived(
    sprint.budget && t.overCosts[sprint.budget.of](COSTS[sprint.budget.of] / 1000),
  )}
  <Interlude mood="welcoming" {bar}>
    <h2>{adviceText[language].goals[set.focus]}</h2>
    <p class="badge">{boardName(sprint, language)}</p>
    <p>{t.sources(own, set.sprints.length - own)}</p>
    <p class="muted">
      {unbroken([t.mineCosts(COSTS.mine / 1000), over].join(adviceText[language].joiner))}
    </p>
    <p class="unseen">{train.set.clockKey}</p>
    {#snippet buttons(words)}
      <button
        class="primary large"
        aria-describedby={words}
        onclick={() => actor.send({ type: 'start' })}
        {@attach (button) => regainFocus(() => button.focus())}
      >
        {train.start}
      </button>
    {/snippet}
  </Interlude>
{:else if phase === 'over'}
  <Interlude mood={verdictsOf(set, scores, language)[0]?.isGain ? 'joyful' : 'welcoming'} {bar}>
    <SprintResult {set} {scores} />
    {#snippet buttons()}
      <a class="button large" href={resolve('/train/')}>{train.set.done}</a>
      <button class="primary large" onclick={() => actor.send({ type: 'cut' })}>
        {train.set.again}
      </button>
    {/snippet}
  </Interlude>
{:else}
  {@render bar()}
  {#if phase === 'failed'}
    <Failure onretry={() => actor.send({ type: 'cut' })} />
  {:else if phase === 'none'}
    <EmptyState mood="puzzled" text={t.none}>
      <a class="button primary" href={resolve('/train/?mode=rated')}>{train.puzzles}</a>
    </EmptyState>
  {:else}
    <EmptyState mood="puzzled" text={t.cutting} />
  {/if}
{/if}
