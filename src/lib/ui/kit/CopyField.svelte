<script lang="ts">
  import { shareText } from '#lib/text/share.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    text: string;
    name: string;
    action: string;
    primary?: boolean;
  }

  const { text, name, action, primary = true }: Props = $props();
  const t = $derived(shareText[preferences.language]);
  let outcome: 'copied' | 'copyByHand' | undefined = $state();
  let field: HTMLInputElement;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'copied';
    } catch {
      field.select();
      outcome = 'copyByHand';
    }
  }
</script>

<div class="row">
  <input readonly aria-label={name} value={text} onfocus={() => field.select()} bind:this={field} />
  <button class={{ primary }} onclick={copy}>{action}</button>
</div>
<p class="muted" role="status">{outcome && t[outcome]}</p>

<style>
  input {
    flex: 1 1 8rem;
    min-width: 0;
    color: var(--muted);
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }

  p {
    min-height: 1.5em;
    margin: 0.2rem 0 0;
  }
</style>
