<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import {
    PROOF_GRADES,
    FAIR_MODES,
    RULE_SETS,
    ruleSetOf,
    takesFairModes,
  } from '#lib/core/rules.ts';
  import type { Settings } from '#lib/formats/settings.ts';
  import { dealingText } from '#lib/text/dealing.ts';
  import { modeText } from '#lib/text/mode.ts';
  import { playText } from '#lib/text/play.ts';
  import { terms } from '#lib/text/terms.ts';
  import Choice from '#lib/ui/kit/Choice.svelte';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import Options from '#lib/ui/kit/Options.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();
  const { language } = $derived(preferences);
  const t = $derived(modeText[language]);
  const names = $derived(terms[language]);
  const { rules } = $derived(session.game.header);
  const fairModes = $derived(takesFairModes(session.game.board) ? FAIR_MODES : []);

  function change(changes: Partial<Settings>): void {
    preferences.change(changes);
    session.appActor.send({ type: 'settings', settings: preferences.settings });
    session.newGame();
  }
</script>

<Dialog title={playText[language].mode} {onclose}>
  <div class="choices">
    <Options
      legend={names.rules}
      value={ruleSetOf(rules)}
      options={RULE_SETS.map((name) => [name, names.ruleSets[name], t.ruleSets[name]] as const)}
      onchoose={(ruleSet) => session.newGame({ ruleSet })}
    />
    <Options
      legend={t.guessing}
      value={rules.noGuess ? 'noGuess' : (rules.guesses ?? 'ordinary')}
      options={[
        ['ordinary', t.ordinary[0], t.ordinary[1]],
        ['noGuess', names.noGuess, t.noGuess],
        ...fairModes.map((mode) => [mode, names.fairModes[mode], t.fairModes[mode]] as const),
      ]}
      onchoose={(mode) =>
        session.newGame({
          noGuess: mode === 'noGuess',
          guesses: mode === 'noGuess' ? 'ordinary' : mode,
        })}
    />
    <!-- These two share a place that keeps its size, so that nothing moves under the pointer. -->
    <div class={['last', { idle: rules.noGuess || rules.firstClick === 'any' }]}>
      <Options
        legend={t.firstClick}
        value={rules.firstClick}
        options={[
          ['opening', t.opening[0], t.opening[1]],
          ['safe', t.safe[0], t.safe[1]],
        ]}
        onchoose={(firstClick) => change({ opening: firstClick === 'opening' })}
      />
    </div>
    <div class={['last', { idle: !rules.noGuess }]}>
      <Choice
        label={t.cap}
        bind:value={() => preferences.settings.cap, (cap) => change({ cap })}
        options={PROOF_GRADES.map((grade) => [grade, dealingText[language].grades[grade]] as const)}
      />
    </div>
  </div>
  <div class="end">
    <span class="muted">{t.note}</span>
    <button class="primary" onclick={onclose}>{t.done}</button>
  </div>
</Dialog>

<style>
  .choices {
    display: grid;
    gap: 0.5rem;
  }

  .last {
    grid-area: 3 / 1;
  }

  .idle {
    visibility: hidden;
  }

  .end {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    margin-top: 0.75rem;
  }

  button {
    flex: none;
  }

  @media (max-height: 500px) and (min-width: 700px) {
    :global(dialog.card):has(.choices) {
      width: min(52rem, 100% - 1.5rem);
      max-width: none;
    }

    .choices {
      grid-template-columns: 1fr 1.5fr 1fr;
    }

    .last {
      grid-area: 1 / 3;
    }

    .end {
      margin-top: var(--space-xs);
    }
  }
</style>
