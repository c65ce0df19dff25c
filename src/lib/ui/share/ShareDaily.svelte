<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { DailyWin } from '#lib/progress/daily.ts';
  import { dailyText } from '#lib/text/daily.ts';
  import CopyField from '../kit/CopyField.svelte';

  const { win }: { win: DailyWin } = $props();
  const t = $derived(dailyText[preferences.language]);
  const text = $derived(`${t.shared(win)} ${location.origin}${resolve(`/daily/?day=${win.day}`)}`);
</script>

<!-- Keyed, so that "Copied" never stands under another text. -->
{#key text}<CopyField {text} name={t.result} action={t.copy} />{/key}
