<script lang="ts">
  import { tick } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { consoleGame } from '#lib/console/game.ts';
  import type { Line } from '#lib/console/board-text.ts';
  import { Interpreter } from '#lib/console/interpreter.ts';
  import { consoleText } from '#lib/text/console.ts';
  import { PALETTES } from '../art/palettes.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';

  interface Exchange {
    readonly typed?: string;
    readonly lines: readonly Line[];
  }

  const MOST_EXCHANGES = 30;

  const session = useSession();
  const t = $derived(consoleText[preferences.language]);
  const digits = $derived(PALETTES[preferences.theme].digits);
  const interpreter = new Interpreter(
    consoleGame(session.gameActor, session.hintActor, () => session.newGame()),
    {
      language: preferences.language,
      origin: 1,
      skipsMenu: session.game.board.moved || session.game.header.origin.kind !== 'random',
    },
  );
  let exchanges: readonly Exchange[] = $state.raw([{ lines: interpreter.greet() }]);
  let typed = $state('');
  let output: HTMLElement;
  let input: HTMLInputElement;

  $effect(() => input.focus());

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const line = typed;
    typed = '';
    interpreter.language = preferences.language;
    const lines = await interpreter.run(line);
    if (interpreter.hasQuit) return goto(resolve('/'));
    exchanges = [...exchanges, { typed: line, lines }].slice(-MOST_EXCHANGES);
    await tick();
    output?.scrollTo(0, output.scrollHeight);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="output card" role="log" aria-label={t.output} tabindex="0" bind:this={output}>
  {#each exchanges as exchange (exchange)}
    {#if exchange.typed !== undefined}<div class="typed">&gt; {exchange.typed}</div>{/if}
    {#each exchange.lines as line, row (row)}
      {#if line.length === 1 && !line[0].text.startsWith(' ')}
        <div>{line[0].text}</div>
      {:else}
        <!-- A paused board is hidden, in earlier output too. -->
        <div class="cells" hidden={session.isPaused}>
          {#each line as { text, shown = 0 }, column (column)}
            <span style:color={digits[shown - 1]}>{text}</span>
          {/each}
        </div>
      {/if}
    {/each}
  {/each}
  {#if session.isPaused && exchanges.at(-1)?.lines[0]?.[0].text !== t.paused}<div>
      {t.paused}
    </div>{/if}
</div>
<form class="row" onsubmit={submit}>
  <input
    aria-label={t.input}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={typed}
    bind:this={input}
  />
  <button class="primary">{t.run}</button>
</form>

<style>
  .output,
  input {
    font-family: ui-monospace, Menlo, Consolas, monospace;
  }

  .output {
    height: max(14rem, 100svh - 11.5rem);
    padding: 1rem;
    overflow: auto;
    font-size: 0.875rem;
    line-height: 1.35;
  }

  .output div {
    min-height: 1lh;
    white-space: pre-wrap;
  }

  .output .cells {
    white-space: pre;
  }

  .typed {
    margin-top: 0.6rem;
    color: var(--accent);
  }

  form {
    margin-top: 0.75rem;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
