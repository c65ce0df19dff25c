import { draftOf, parseDraft, storedDraft, type Draft } from '#lib/formats/draft.ts';
import type { PositionFile } from '#lib/formats/files/content.ts';
import type { EditorEvent } from '#lib/machine/editor-context.ts';
import { editorMachine, type EditorSnapshot } from '#lib/machine/editor.ts';
import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
import { adopt } from './tree.ts';

const KEY = 'position';
/** A tab gets its own position back on a reload, and a new tab the latest of any. */
const AREAS = ['sessionStorage', 'localStorage'] as const;

/** The position under analysis, which outlives a visit to another page, and a reload. */
class Sketch {
  readonly #actor = adopt('editor', editorMachine);
  snapshot: EditorSnapshot = $state.raw(this.#actor.getSnapshot());
  /** With the stroke under way. */
  readonly draft: Draft = $derived((this.snapshot.context.stroke ?? this.snapshot.context).draft);
  /** Undefined until storage has been read. */
  #stored: Draft | undefined;

  /** Pages are prerendered, so storage is read only once one is showing. */
  restore(): void {
    if (this.#stored) return;
    const own = parseDraft(readLocal(KEY, AREAS[0]));
    const draft = own ?? parseDraft(readLocal(KEY, AREAS[1]));
    if (draft) this.#actor.send({ type: 'restore', draft });
    // Another tab's position is only offered.
    if (own) this.#actor.send({ type: 'resume' });
    this.snapshot = this.#actor.getSnapshot();
    this.#stored = this.#actor.getSnapshot().context.draft;
  }

  readonly send = (event: EditorEvent): void => {
    this.restore();
    this.#actor.send(event);
    this.snapshot = this.#actor.getSnapshot();
    this.#store(this.#actor.getSnapshot().context.draft);
  };

  open(position: PositionFile): void {
    this.send({ type: 'open', draft: draftOf(position) });
  }

  #store(draft: Draft): void {
    if (draft === this.#stored) return;
    this.#stored = draft;
    const stored = storedDraft(draft);
    // An older position must not come back in place of one that did not fit.
    for (const area of AREAS) if (!writeLocal(KEY, stored, area)) writeLocal(KEY, null, area);
  }
}

export const sketch = new Sketch();
