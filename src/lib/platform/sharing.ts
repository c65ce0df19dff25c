// The system's share sheet and the clipboard, either of which a browser may lack or refuse.
import { fromPromise } from 'xstate';
import { sharingMachine, type Message } from '#lib/machine/sharing.ts';

export const wholeText = ({ text, url }: Message): string => (text ? `${text}\n${url}` : url);

export const takesFiles = (files: File[]): boolean => navigator.canShare?.({ files }) ?? false;

/** Resolves to false where the player closed the sheet, and rejects where none opened. */
export async function openSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (Object(error).name === 'AbortError') return false;
    throw error;
  }
}

/** Beside a file many apps drop the `url`, so there the link goes in the text. */
function dataOf(message: Message): ShareData {
  const { text, url, card } = message;
  return card && takesFiles([card]) ? { text: wholeText(message), files: [card] } : { text, url };
}

export const browserSharing = sharingMachine.provide({
  actors: {
    openSheet: fromPromise(({ input }): Promise<unknown> => openSheet(dataOf(input))),
    copy: fromPromise(async ({ input }): Promise<unknown> =>
      navigator.clipboard.writeText(wholeText(input)),
    ),
  },
});
