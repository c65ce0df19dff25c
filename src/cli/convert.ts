import { refuse } from '#lib/core/problem.ts';
import { extensionOf } from '#lib/formats/files/content.ts';
import { WRITERS, type Source, type WrittenFormat } from '#lib/formats/files/write.ts';
import { commandText } from './text.ts';
import { importText } from '#lib/text/imports.ts';
import { describeWarning } from '#lib/text/problems.ts';
import { printable } from '#lib/text/problems/excerpt.ts';
import {
  EXIT,
  jsonOf,
  languageOf,
  print,
  printWarning,
  readArgs,
  reportRefusal,
  UsageError,
  type RunCommand,
} from './command.ts';
import { readArgument, openEntry } from './open.ts';
import { POSITION_OPTIONS } from './position.ts';
import { USUAL_ADDRESS } from './serve.ts';
import { writeWhole } from './write.ts';

const FORMATS = new Map<string, WrittenFormat>([
  ...(Object.keys(WRITERS) as WrittenFormat[]).map((name) => [name, name] as const),
  ['abf', 'mbf'],
  ['url', 'txt'],
]);

export const run: RunCommand = async (args) => {
  const { values, positionals } = readArgs(
    args,
    { force: { type: 'boolean' }, ...POSITION_OPTIONS },
    true,
  );
  if (positionals.length !== 2)
    throw new UsageError('convert needs a file to read and one to write.');
  const [input, output] = positionals;
  const language = languageOf(values.lang);
  const format = FORMATS.get(extensionOf(output));
  if (!format)
    throw new UsageError(`${output} must end in one of: .${[...FORMATS.keys()].join(', .')}`);
  let file = input;
  let source: Source;
  try {
    const entries = await readArgument(input);
    if (entries.length > 1) refuse({ code: 'severalGames', count: entries.length });
    source = await openEntry(entries[0], values);
    const content = WRITERS[format](source, USUAL_ADDRESS);
    file = output;
    await writeWhole(output, content, values.force).catch(({ code }) =>
      refuse(code === 'EEXIST' ? { code: 'exists' } : { code: 'unwritable', cause: code }),
    );
  } catch (error) {
    await reportRefusal(file, error, language, values.json);
    return EXIT.refused;
  }
  const isReplay = format === 'evf' || format === 'rawvf';
  const lines = [
    commandText[language].wrote(printable(output)),
    ...(isReplay ? [importText[language].unsigned] : []),
  ];
  const warning = source.warning && describeWarning(source.warning, language);
  if (!values.json) printWarning(source.warning, language);
  await print(values.json ? jsonOf({ file, format, warning }) : lines.join('\n'));
  return EXIT.done;
};
