<script lang="ts">
  import { FAIR_MODES, RULE_SETS } from '#lib/core/rules.ts';
  import { controlsText, keyRowsOf } from '#lib/text/controls.ts';
  import { helpText } from './text.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { modeText } from '#lib/text/mode.ts';
  import { terms } from '#lib/text/terms.ts';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import ControlTable from '#lib/ui/shell/ControlTable.svelte';
  import CellPicture from '#lib/ui/art/CellPicture.svelte';
  import Topic from './Topic.svelte';

  const PICTURES = [
    ['numbers', ['*10', '221', '1*1']],
    ['flags', ['000', '011', '01F']],
    ['chords', ['___', '11_', '1F_']],
    ['loss', ['1X.', '23W', '1**']],
  ] as const;

  const { language, settings } = $derived(preferences);
  const t = $derived(helpText[language]);
  const controls = $derived(controlsText[language]);
  const tables = $derived([
    ['mouse', controls.mouse, controls.mouseRows],
    ['touch', controls.touch, controls.touchRows],
    ['keyboard', controls.keyboard, keyRowsOf(settings, language)],
  ] as const);
</script>

{#snippet definitions(id: string, title: string, entries: readonly (readonly string[])[])}
  <Topic {id} {title}>
    <dl>
      {#each entries as [term, meaning] (term)}
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </Topic>
{/snippet}

<Page title={shellText[language].pages.help}>
  <div class="columns">
    <section class="card stack steps">
      {#each PICTURES as [step, rows] (step)}
        <div>
          <CellPicture {rows} />
          <div>
            <h2>{t.steps[step][0]}</h2>
            <p class="muted">{t.steps[step][1]}</p>
          </div>
        </div>
      {/each}
    </section>
    <div class="card list">
      {#each tables as [id, title, rows] (id)}
        <Topic {id} {title}><ControlTable {rows} /></Topic>
      {/each}
      {@render definitions(
        'rules',
        t.rules,
        RULE_SETS.map((name) => [terms[language].ruleSets[name], t.ruleSets[name]]),
      )}
      {@render definitions('guessing', modeText[language].guessing, [
        [terms[language].noGuess, modeText[language].noGuess],
        ...FAIR_MODES.map((mode) => [terms[language].fairModes[mode], t.fairModes[mode]]),
      ])}
      {#each Object.entries(t.sections) as [id, { title, entries }] (id)}
        {@render definitions(id, title, entries)}
      {/each}
    </div>
  </div>
</Page>

<style>
  .steps {
    gap: var(--space-xl);
  }

  .steps > div {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-l);
  }

  h2 {
    margin: 0;
    font-size: var(--text-m);
  }

  p,
  dl,
  dd {
    margin: 0;
  }

  dt {
    font-weight: 800;
  }

  dd {
    color: var(--muted);
  }

  dd + dt {
    margin-top: var(--space-m);
  }
</style>
