<script lang="ts">
  import { resolve } from '$app/paths';
  import { problemOf, type Problem } from '#lib/core/problem.ts';
  import { parseBase64 } from '#lib/formats/base64.ts';
  import { WRITERS, type WrittenFormat } from '#lib/formats/files/write.ts';
  import { download } from '#lib/platform/download.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { sortableDay } from '#lib/text/dates.ts';
  import { importText } from '#lib/text/imports.ts';
  import { describeProblem } from '#lib/text/problems.ts';
  import CopyField from '#lib/ui/kit/CopyField.svelte';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const FILES = ['evf', 'rawvf', 'mbf', 'mine'] as const;

  const { record, onclose }: { record: GameRecord; onclose: () => void } = $props();
  const t = $derived(importText[preferences.language]);
  const { origin, original } = $derived(record);
  const name = $derived(`${record.width}x${record.height}-${sortableDay(record.date)}`);
  let problem: Problem | undefined = $state.raw();

  const written = (format: WrittenFormat): string | Uint8Array<ArrayBuffer> =>
    WRITERS[format]({ kind: 'game', record }, location.origin + resolve('/'));

  function save(format: WrittenFormat): void {
    try {
      download(`${name}.${format}`, written(format));
      problem = undefined;
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<Dialog title={t.export} {onclose}>
  <div class="row">
    {#each FILES as format (format)}<button onclick={() => save(format)}>
        {t.formats[format]}
      </button>{/each}
    {#if original && origin.kind === 'import'}
      <button onclick={() => download(`${name}.${origin.format}`, parseBase64(original))}>
        {t.original}
      </button>
    {/if}
  </div>
  {#if problem}<p class="error" role="alert">
      {describeProblem(problem, preferences.language)}
    </p>{/if}
  <p class="muted">{t.unsigned}</p>
  <CopyField text={String(written('txt')).trim()} name={t.formats.txt} action={t.copyLink} />
</Dialog>
