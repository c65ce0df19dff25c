<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { bv3PerSecond, seenBv3 } from '#lib/record/metrics.ts';
  import { isMove } from '#lib/record/record.ts';
  import { decimal } from '#lib/text/numbers.ts';
  import { playText } from '#lib/text/play.ts';
  import Figures from '#lib/ui/kit/Figures.svelte';

  const session = useSession();
  const { board, log, clock } = $derived(session.game);
  const clicks = $derived(log.filter(isMove).length);
  const solvedBv3 = $derived(seenBv3(board));
  const figures = $derived([
    [playText[preferences.language].clicks, clicks],
    ['3BV', solvedBv3],
    ['3BV/s', decimal(bv3PerSecond({ solvedBv3, clicks, bv3: solvedBv3, time: clock.time }))],
  ]);
</script>

<Figures {figures} testid="live" />
