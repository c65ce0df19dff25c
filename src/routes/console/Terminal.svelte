<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { consoleGame } from '#lib/console/game.ts';
  import type { Line, Screen } from '#lib/console/board-text.ts';
  import { Interpreter } from '#lib/console/interpreter.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import { consoleText } from '#lib/text/console.ts';
  import { PALETTES } from '#lib/ui/art/palettes.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';

  interface Exchange {
    readonly typed?: string;
    readonly lines: readonly Line[];
  }

  const MOST_EXCHANGES = 30;
  /** Older boards are dropped, as each cell is an element. */
  const MOST_BOARDS = 4;
  const RULER = '0'.repeat(20);

  const session = useSession();
  const t = $derived(consoleText[preferences.language]);
  const digits = $derived(PALETTES[preferences.theme].digits);
  const interpreter = new Interpreter(
    consoleGame(
      session.gameActor,
      session.hintActor,
      () => session.newGame(),
      (record) => ask('verdict', record),
    ),
    {
      language: preferences.language,
      origin: 1,
      skipsMenu: session.game.board.moved || session.game.header.origin.kind !== 'random',
      screen,
    },
  );
  let exchanges: readonly Exchange[] = $state.raw([]);
  let typed = $state('');
  let output: HTMLElement;
  let input: HTMLInputElement;

  let ruler: HTMLElement;

  const isCells = (line: Line): boolean => line.length > 1 || line[0].text.startsWith(' ');

  function screen(): Screen {
    const { width, height } = ruler.getBoundingClientRect();
    const padding = 2 * parseFloat(getComputedStyle(output).paddingLeft);
    return {
      columns: Math.floor(((output.clientWidth - padding) * RULER.length) / width),
      rows: Math.floor((output.clientHeight - padding) / height),
    };
  }

  async function print(exchange: Exchange): Promise<void> {
    // The note of a pause stands once, at the end, for as long as it is true.
    const lines = exchange.lines.filter(([span]) => !span.isPauseNote);
    exchanges = [...exchanges, { ...exchange, lines }].slice(-MOST_EXCHANGES);
    await tick();
    output?.scrollTo(0, output.scrollHeight);
  }

  const withBoards = $derived(
    exchanges.filter(({ lines }) => lines.some(isCells)).slice(-MOST_BOARDS),
  );

  onMount(() => {
    input.focus();
    void print({ lines: interpreter.greet() });
  });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const line = typed;
    typed = '';
    interpreter.language = preferences.language;
    const lines = await interpreter.run(line);
    if (interpreter.hasQuit) return goto(resolve('/'));
    await print({ typed: line, lines });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="output card" role="log" aria-label={t.output} tabindex="0" bind:this={output}>
  {#each exchanges as exchange (exchange)}
    {#if exchange.typed !== undefined}<div class="typed">&gt; {exchange.typed}</div>{/if}
    {#each exchange.lines as line, row (row)}
      {#if !isCells(line)}
        <div>{line[0].text}</div>
      {:else if withBoards.includes(exchange)}
        <!-- A paused board is hidden, in earlier output too. -->
        <div class="cells" hidden={session.isPaused}>
          {#each line as { text, shown = 0 }, column (column)}
            <span style:color={digits[shown - 1]}>{text}</span>
          {/each}
        </div>
      {/if}
    {/each}
  {/each}
  <!-- Made anew after each command, so that a screen reader says why nothing happened. -->
  {#key exchanges}{#if session.isPaused}<div>{t.paused}</div>{/if}{/key}
</div>
<span class="ruler" bind:this={ruler}>{RULER}</span>
<form class="row" onsubmit={submit}>
  <input
    aria-label={t.input}
    placeholder={t.input}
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
  .ruler,
  input {
    font-family: ui-monospace, Menlo, Consolas, monospace;
  }

  .output {
    height: max(12rem, 100svh - var(--header) - var(--tabs) - var(--control) - 100px);
    padding: var(--space-l);
    overflow: auto;
    font-size: var(--text-s);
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

  .ruler {
    position: fixed;
    top: 0;
    left: 0;
    visibility: hidden;
    font-size: var(--text-s);
    line-height: 1.35;
  }

  form {
    margin-top: var(--space-m);
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
