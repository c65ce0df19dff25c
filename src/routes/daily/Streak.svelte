<script lang="ts">
  import { Check, Flame } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { UNPLAYED, type DailyDay } from '#lib/progress/daily.ts';
  import { weekday } from '#lib/text/dates.ts';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import Mark from './Mark.svelte';
  import { noonOf, weekOf } from './month.ts';
  import { pageText } from './text.ts';

  interface Props {
    streak: number;
    days: ReadonlyMap<string, DailyDay>;
    today: string;
  }

  const { streak, days, today }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(pageText[language]);
</script>

<section class="card stack">
  <div class={['row', 'count', { lit: streak > 0 }]}>
    <Icon icon={Flame} size={40} />
    {#if streak > 0}
      <Figure lead={t.beforeStreak} value={streak} unit={t.inARow(streak)} testid="streak" />
    {:else}
      <b>{t.noStreak}</b>
    {/if}
  </div>
  <ol aria-label={t.week}>
    {#each weekOf(today) as day (day)}
      {const { mark } = $derived(days.get(day) ?? UNPLAYED)}
      <li class="muted" aria-current={day === today ? 'date' : undefined}>
        {weekday(noonOf(day), language)}
        <span class="dot" role="img" aria-label={t.marks[mark]} title={t.marks[mark]}>
          <Mark {mark}>
            {#if mark === 'won' || mark === 'wonLate'}<Icon icon={Check} />{/if}
          </Mark>
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  .count {
    color: var(--muted);
  }

  .count :global(strong) {
    margin-right: var(--space-xs);
  }

  b {
    color: var(--ink);
    font-size: var(--text-l);
  }

  /* In one column the board's time is the large figure. */
  @media (max-width: 759px) {
    .count {
      --text-hero: var(--text-xl);
    }
  }

  .lit {
    color: var(--stroke);
  }

  .lit > :global(svg) {
    fill: var(--soft);
  }

  ol {
    --mark: min(40px, 9.6vw);
    display: flex;
    justify-content: space-between;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    justify-items: center;
    gap: var(--space-xs);
  }

  .dot {
    border-radius: 50%;
    background: var(--well);
  }

  /* The square's corners stay inside the round. */
  .dot :global(span.lost) {
    scale: 0.56;
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 800;
  }

  [aria-current] .dot {
    background: none;
    outline: 3px solid var(--stroke);
    outline-offset: -2px;
  }
</style>
