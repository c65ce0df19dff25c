import { answersForTicks } from '#lib/training/course/progress.ts';
import {
  parseTraining,
  TRAINING_VERSION,
  type TrainingEntry,
  type TrainingFact,
} from '#lib/training/log.ts';
import { saverOf } from '#lib/machine/app-setup.ts';
import { unsavedTraining } from '#lib/machine/saver.ts';
import { onChange } from '#lib/platform/storage/changes.ts';
import { journalledTraining } from '#lib/platform/storage/journal.ts';
import { readTraining } from '#lib/platform/storage/training.ts';
import { randomId } from '#lib/record/record.ts';
import { notices } from './notices.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import { appActor } from './tree.ts';

const saver = saverOf({ self: appActor });

/** The training log. What storage refuses still counts, while the saver tries again. */
class Training {
  /** Oldest first. Undefined until it has been read. */
  log: readonly TrainingEntry[] | undefined = $state.raw();
  #isListening = false;

  get unsaved(): TrainingEntry[] {
    return unsavedTraining(saver);
  }

  /** Takes in what is stored, now and whenever another tab adds to it. */
  async load(): Promise<void> {
    if (!this.#isListening) onChange('training', () => void this.load());
    this.#isListening = true;
    const stored = (await readTraining().catch(notices.report)) ?? [];
    this.log = parseTraining([
      ...(this.log ?? []),
      ...this.unsaved,
      ...journalledTraining(),
      ...stored,
    ]);
    this.addPast(answersForTicks(preferences.settings.lessonsDone));
  }

  /** A fact that could be found twice brings its own id, and then counts once. */
  add(fact: TrainingFact, id = randomId()): void {
    if (this.log?.some((entry) => entry.id === id)) return;
    // After all the others even if the clock has been put back, so that no rating is reordered.
    const date = Math.max(Date.now(), (this.log?.at(-1)?.date ?? 0) + 1);
    const entry: TrainingEntry = { version: TRAINING_VERSION, id, date, ...fact };
    this.log &&= [...this.log, entry];
    saver.send({ type: 'training', training: [entry] });
  }

  /** Facts that bring their own dates, in one write however many they are. */
  addPast(facts: readonly (TrainingFact & Pick<TrainingEntry, 'id' | 'date'>)[]): void {
    const known = new Set(this.log?.map(({ id }) => id));
    const entries = facts
      .filter(({ id }) => !known.has(id))
      .map((fact): TrainingEntry => ({ version: TRAINING_VERSION, ...fact }));
    if (entries.length === 0) return;
    this.log &&= [...this.log, ...entries].sort((a, b) => a.date - b.date);
    saver.send({ type: 'training', training: entries });
  }
}

export const training = new Training();
