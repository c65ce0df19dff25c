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
    [controls.mouse, controls.mouseRows],
    [controls.touch, controls.touchRows],
    [controls.keyboard, keyRowsOf(settings, language)],
  ] as const);
</script>

{#snippet definitions(title: string, rows: readonly (readonly string[])[])}
  <section class="card">
    <h2>{title}</h2>
    <dl>
      {#each rows as [name, meaning] (name)}
        <dt>{name}</dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </section>
{/snippet}

<Page title={shellText[language].pages.help}>
  <section class="card steps">
    {#each PICTURES as [step, rows] (step)}
      <div>
        <CellPicture {rows} />
        <div>
          <h2>{t.steps[step][0]}</h2>
          <p>{t.steps[step][1]}</p>
        </div>
      </div>
    {/each}
  </section>
  {@render definitions(
    t.rules,
    RULE_SETS.map((name) => [terms[language].ruleSets[name], t.ruleSets[name]]),
  )}
  {@render definitions(modeText[language].guessing, [
    [terms[language].noGuess, modeText[language].noGuess],
    ...FAIR_MODES.map((mode) => [terms[language].fairModes[mode], t.fairModes[mode]]),
  ])}
  {#each tables as [title, rows] (title)}
    <section class="card">
      <h2>{title}</h2>
      <ControlTable {rows} />
    </section>
  {/each}
  {@render definitions(t.metrics, t.metricRows)}
</Page>

<style>
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1.25rem;
  }

  .steps > div {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.9rem;
  }

  .steps h2 {
    margin-bottom: 0.2rem;
    font-size: 1rem;
  }

  p {
    margin: 0;
    font-size: 0.9rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 1rem;
    font-size: 0.92rem;
  }

  dt {
    font-weight: 600;
  }

  dd {
    margin: 0;
  }

  /* Two columns would leave a few words to a line. */
  @media (max-width: 479px) {
    dl {
      display: block;
    }

    dd + dt {
      margin-top: 0.6rem;
    }

    section.card :global(tbody tr) {
      display: grid;
      padding: 0.45rem 0;
    }

    section.card :global(tbody :is(th, td)) {
      width: auto;
      padding: 0;
      border: 0;
    }

    section.card :global(thead) {
      display: none;
    }
  }
</style>
