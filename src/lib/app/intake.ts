// Takes in one file: stores what belongs in the history, and says what it held.
import { routePath } from './route.ts';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { Refusal, refuse, type Warning } from '#lib/core/problem.ts';
import { makeRules } from '#lib/core/rules.ts';
import { envelopeKind } from '#lib/formats/envelope.ts';
import { checkPicture, checkPictureBytes, pictureKindOf } from '#lib/formats/files/picture.ts';
import { challengeSetup, parseSharedFile } from '#lib/formats/share.ts';
import type { Intake } from '#lib/machine/inbox.ts';
import { makeImporter } from '#lib/platform/storage/importing.ts';
import { ask } from '#lib/platform/worker/client.ts';
import type { ArchiveEntry } from '#lib/platform/worker/open.ts';
import type { GameRecord, Setup } from '#lib/record/record.ts';
import { filesText } from '#lib/text/files.ts';
import { describeProblem, describeWarning } from '#lib/text/problems.ts';
import { filesInFolder } from './folder.ts';
import { notices, warn } from './notices.svelte.ts';
import { pictureActor } from './picture.ts';
import { preferences } from './preferences.svelte.ts';
import { restoreBackup } from './restore.ts';
import { readBests } from './session.svelte.ts';
import { sketch } from './sketch.svelte.ts';
import { appActor } from './tree.ts';

const SIGNATURE_BYTES = 12;

let importGame = makeImporter();

/** Games may have been played since the last batch of files. */
export const beginBatch = (): void => void (importGame = makeImporter());

type Said = keyof typeof filesText.en.receipts;

const says =
  (key: Said): Intake['text'] =>
  (language) =>
    filesText[language].receipts[key];

/** A warning goes on the receipt, and again where the file is shown. */
const showing = (key: Said, show: () => Promise<void>, warning?: Warning): Intake => ({
  text: (language) =>
    says(key)(language) + (warning ? ` ${describeWarning(warning, language)}` : ''),
  open: () => show().then(() => warn(warning)),
});

const play = (setup: Setup) => (): Promise<void> => {
  appActor.send({ type: 'begin', setup });
  return goto(resolve('/'));
};

const watch = (record: GameRecord) => (): Promise<void> =>
  goto(resolve('/replay/'), { state: { record } });

// On its own, so that a thousand receipts do not hold on to a thousand records.
const review = (id: string) => (): Promise<void> => goto(resolve(`/replay/?id=${id}`));

const follow = (link: string) => (): Promise<void> => {
  if (link.startsWith('#game=')) return goto(resolve(`/replay/#${link.slice(1)}`));
  return goto(resolve(link.startsWith('#') ? `/#${link.slice(1)}` : `/?${link}`));
};

/** On the page itself, going there would only add a step for Back to undo. */
async function goToAnalyse(): Promise<void> {
  if (routePath() !== '/position') return goto(resolve('/position/'));
  notices.leavePage();
  scrollTo(0, 0);
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> =>
  new Uint8Array(
    await blob.arrayBuffer().catch(({ name }) => refuse({ code: 'unreadable', cause: name })),
  );

/** Checked here and now, so that a bad picture does not take the player from a game. */
async function takePicture(file: File): Promise<Intake> {
  checkPictureBytes(file.size);
  checkPicture(await bytesOf(file));
  return showing('picture', async () => {
    await goToAnalyse();
    pictureActor.send({ type: 'open', file });
  });
}

async function takeOutside(file: File): Promise<Intake | ArchiveEntry[]> {
  if (pictureKindOf(await bytesOf(file.slice(0, SIGNATURE_BYTES)))) return takePicture(file);
  const opened = await ask('open', file);
  if ('problem' in opened) throw new Refusal(opened.problem);
  if (opened.kind === 'archive') return opened.entries;
  if (opened.kind === 'link') {
    const { link, warning } = opened;
    return showing(link.startsWith('#game=') ? 'shared' : 'board', follow(link), warning);
  }
  if (opened.kind === 'board') {
    const { board, start, ruleSet = 'classic', warning } = opened;
    const rules = makeRules(ruleSet, { questionMarks: preferences.settings.questionMarks });
    const setup: Setup = { ...board, start, rules, origin: { kind: 'layout' } };
    return showing('board', play(setup), warning);
  }
  if (opened.kind === 'position') {
    const show = (): Promise<void> => {
      sketch.open(opened.position);
      pictureActor.send({ type: 'cancel' });
      return goToAnalyse();
    };
    return showing('position', show, opened.warning);
  }
  const { record } = opened;
  const kept = await importGame(opened).catch(notices.report);
  // Without storage a replay can still be watched.
  if (!kept) return showing('notKept', watch(record));
  const said = kept.isNew ? 'imported' : 'duplicate';
  const player = record.origin.kind === 'import' ? record.origin.player : undefined;
  return { ...showing(said, review(kept.id)), isInHistory: true, player };
}

/** An archive or a folder gives its entries, to be taken in turn. Only a backup reports its progress. */
export async function take(
  file: ArchiveEntry,
  onProgress: (share: number) => void,
): Promise<Intake | ArchiveEntry[]> {
  if ('problem' in file) throw new Refusal(file.problem);
  if (file.folder) return filesInFolder(file.folder);
  const kind = await envelopeKind(file).catch(() => undefined);
  if (!kind) return takeOutside(file);
  if (kind === 'backup') {
    onProgress(0);
    const text = await restoreBackup(file, onProgress);
    await readBests();
    return { text };
  }
  const record = await parseSharedFile(kind, file);
  if (kind === 'challenge') return showing('board', play(challengeSetup(record)));
  return showing('shared', watch(record));
}

export function refusalOf(error: unknown): Intake {
  if (error instanceof Refusal)
    return { isRefused: true, text: (language) => describeProblem(error.problem, language) };
  notices.report(error);
  return { isRefused: true, text: says('notStored') };
}
