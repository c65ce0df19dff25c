<script lang="ts">
  import { Bomb, CircleHelp, Dices, Expand, Flag, type IconNode } from 'lucide';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { NO_VALUE, percent } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
  import type { PuzzleTheme } from '#lib/training/puzzles/themes.ts';
  import type { Ratings, Strength } from '#lib/training/rating.ts';
  import { PALETTES } from '#lib/ui/art/palettes.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { trainText } from './text.ts';

  /** A pattern is its digits. What has none gets a picture. */
  const EMBLEMS: Record<PuzzleTheme, string | IconNode> = {
    single: '1',
    chords: Expand,
    '1-1': '11',
    '1-2': '12',
    '1-2-1': '121',
    '1-2-2-1': '1221',
    hidden: Flag,
    pair: '24',
    counting: Bomb,
    guessing: Dices,
    three: '132',
  };

  const SHOWN = 4;

  const { ratings }: { ratings: Ratings } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trainText[language]);
  const { digits, open } = $derived(PALETTES[preferences.theme]);
  const met = $derived(ratings.strengths.filter(({ answers }) => answers > 0));
  /** The least mastered of those that were met, and then the named patterns. */
  const ordered = $derived.by(() => {
    const rank = ({ theme, answers, mastery }: Strength): number =>
      answers > 0 && mastery < 1 ? mastery : answers > 0 ? 3 : theme.startsWith('1-') ? 1 : 2;
    return ratings.strengths.toSorted((a, b) => rank(a) - rank(b));
  });
</script>

{#snippet rings(strengths: readonly Strength[])}
  <ul style:--ground={open}>
    {#each strengths as { theme, mastery } (theme)}
      {const emblem = $derived(EMBLEMS[theme])}
      <li>
        <a href={resolve(`/train/?theme=${theme}`)}>
          {t.names[theme]}
          <span
            class="ring"
            style:--mastery="{mastery}turn"
            role="img"
            aria-label={t.mastery(percent(mastery))}
          >
            {#if typeof emblem === 'string'}
              <span>
                {#each emblem as digit, index (index)}<span style:color={digits[Number(digit) - 1]}>
                    {digit}
                  </span>{/each}
              </span>
            {:else}
              <Icon icon={emblem} size={22} />
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="card">
  <div class="row heading">
    <h2>{t.patterns}</h2>
    <a class="button quiet icon" href="{resolve('/help/')}#train" aria-label={t.method}>
      <Icon icon={CircleHelp} />
    </a>
  </div>
  {@render rings(ordered.slice(0, SHOWN))}
  <details class="fold">
    <summary>{t.more}</summary>
    {@render rings(ordered.slice(SHOWN))}
    {#if met.length > 0}
      <table>
        <thead>
          <tr>
            {#each Object.values(t.columns) as name (name)}<th scope="col">{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each met as { theme, answers, rating, time } (theme)}
            <tr data-theme-row={theme}>
              <th scope="row">{t.names[theme]}</th>
              <td>{rating}</td>
              <td>{time === undefined ? NO_VALUE : terms[language].seconds(tenths(time))}</td>
              <td>{answers}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </details>
</section>

<style>
  .heading {
    margin: calc(-1 * var(--space-s)) calc(-1 * var(--space-s)) 0 0;
  }

  .heading a {
    color: var(--muted);
  }

  ul {
    --ring: 66px;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-m) var(--space-s);
    margin: var(--space-xs) 0 0;
    padding: 0;
    list-style: none;
  }

  li a {
    display: grid;
    justify-items: center;
    gap: 2px;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    text-align: center;
  }

  li a:hover {
    color: var(--accent);
  }

  .ring {
    display: grid;
    order: -1;
    place-items: center;
    width: var(--ring);
    height: var(--ring);
    border: 6px solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--ground) 0 0) padding-box,
      conic-gradient(
          var(--good) var(--mastery),
          color-mix(in srgb, var(--stroke) 20%, var(--card)) 0
        )
        border-box;
    color: var(--accent);
    font-weight: 900;
    font-size: calc(var(--ring) * 0.27);
    forced-color-adjust: none;
  }

  details,
  table {
    margin-top: var(--space-s);
  }

  @media (min-width: 900px) and (min-height: 501px) {
    ul {
      --ring: 82px;
      row-gap: var(--space-l);
    }
  }
</style>
