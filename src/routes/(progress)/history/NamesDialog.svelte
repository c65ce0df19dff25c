<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { withClaims } from '#lib/formats/settings.ts';
  import type { ImportedName } from '#lib/progress/claims.ts';
  import { historyText } from '#lib/text/history.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import { claimsText } from '../text.ts';

  const { names, onclose }: { names: readonly ImportedName[]; onclose: () => void } = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(claimsText[language]);

  const claim = (name: string, isMine: boolean): void =>
    preferences.change(withClaims(settings, [name], isMine, Date.now()));
</script>

<Dialog title={t.names} {onclose}>
  <p class="muted">{t.note}</p>
  {#each names as { name, games, isClaimed } (name)}
    <label class="check">
      <b><bdi>{name || historyText[language].unnamed}</bdi></b>
      <span class="muted">{t.games(games)}</span>
      <input
        type="checkbox"
        role="switch"
        bind:checked={() => isClaimed, (isMine) => claim(name, isMine)}
      />
    </label>
  {/each}
</Dialog>

<style>
  label.check {
    display: flex;
    border-top: 1px solid var(--line);
  }

  b {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
