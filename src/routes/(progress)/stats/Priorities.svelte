<script lang="ts">
  import { Target } from 'lucide';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Priority } from '#lib/progress/habits.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import ListRow from '#lib/ui/kit/ListRow.svelte';
  import { drillPath } from '#lib/ui/coach/drill-path.ts';
  import { describeWeakness, practiceText } from './text/practice.ts';

  const { priorities }: { priorities: readonly Priority[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
</script>

<section class="card" data-testid="more-priorities">
  <h2>{t.also}</h2>
  <div>
    {#each priorities as { weakness, time } (weakness)}
      <ListRow
        icon={Target}
        title={describeWeakness(weakness, language).name}
        note={t.cost(tenths(time))}
        href={resolve(drillPath(weakness))}
      />
    {/each}
  </div>
</section>
