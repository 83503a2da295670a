import type { WordList } from '@tradecraft/contracts';
import type { WordListOptions } from '@tradecraft/packs';
import type { Command } from 'commander';
import { StartupError } from '../platform/startup-error';
import { accountForPerson, encodingOption, readInputFile, sheetOption } from './input-file';

async function read(file: string, options: WordListOptions): Promise<WordList> {
  const { readWordListFile, unreadList } = await import('../packs/word-list-file');
  const { TABLE_LIMITS } = await import('@tradecraft/tabular');
  try {
    return await readWordListFile(await readInputFile(file, TABLE_LIMITS.bytes), options);
  } catch (error) {
    if (error instanceof StartupError) return unreadList(error.message);
    throw error;
  }
}

function forPerson({ words, duplicates, problems, ...account }: WordList): string {
  return [
    ...accountForPerson(account),
    words.length > 0 && `Words (${words.length}): ${words.join(', ')}`,
    duplicates.length > 0 && `Merged duplicates (${duplicates.length}): ${duplicates.join(', ')}`,
    ...problems.map((problem) => `Problem: ${problem}`),
    problems.length === 0 && 'This list can be a pack.',
  ]
    .filter(Boolean)
    .join('\n');
}

async function check(
  file: string,
  { json, ...options }: WordListOptions & { json?: boolean },
): Promise<void> {
  const list = await read(file, options);
  console.log(json ? JSON.stringify(list) : forPerson(list));
  if (list.problems.length > 0) process.exitCode = 1;
}

export function addPackCommand(program: Command): void {
  program
    .command('pack')
    .description('work with lists of words')
    .command('check')
    .description('read a list as the server would; exits 1 if it cannot be a pack')
    .argument('<file>', 'a txt, CSV, JSON or xlsx file, or - for standard input')
    .option('--json', 'print {words, duplicates, problems, ignored, encoding}')
    .addOption(encodingOption())
    .addOption(sheetOption())
    .option('--language <code>', 'the language in which two spellings are one word, such as tr')
    .addHelpText('after', '\nExample:\n  tradecraft pack check animals.xlsx')
    .action(check);
}
