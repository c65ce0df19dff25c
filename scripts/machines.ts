// Finds every statechart in the source, so that none is listed by hand.
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { StateMachine, type AnyStateMachine } from 'xstate';

export interface FoundMachine {
  readonly machine: AnyStateMachine;
  readonly file: string;
  readonly source: string;
  /** The comment above it. */
  readonly about: string;
}

const FOLDER = 'src/lib/machine';

/** The game first. */
export async function findMachines(): Promise<FoundMachine[]> {
  const found: FoundMachine[] = [];
  for (const name of readdirSync(FOLDER).sort()) {
    const file = `${FOLDER}/${name}`;
    const source = readFileSync(file, 'utf8');
    if (name.endsWith('.test.ts') || !source.includes('createMachine(')) continue;
    const exported: Record<string, unknown> = await import(pathToFileURL(file).href);
    for (const [key, machine] of Object.entries(exported)) {
      if (!(machine instanceof StateMachine)) continue;
      const comment = new RegExp(`/\\*\\*((?:(?!\\*/).)*)\\*/\\s*export const ${key}\\b`, 's').exec(
        source,
      );
      found.push({
        machine,
        file,
        source,
        about: comment?.[1].replace(/\s*\n\s*\*?\s*/g, ' ').trim() ?? '',
      });
    }
  }
  return found.sort((a, b) => Number(b.machine.id === 'game') - Number(a.machine.id === 'game'));
}
