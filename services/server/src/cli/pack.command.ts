import type { WordList } from '@tradecraft/contracts';
import type { Command } from 'commander';
import { StartupError } from '../platform/startup-error';
import { readInputFile } from './input-file';

async function read(file: string): Promise<WordList> {
  const { readWordList } = await import('@tradecraft/packs');
  const { TABLE_LIMITS } = await import('@tradecraft/tabular');
  try {
    return await readWordList(await readInputFile(file, TABLE_LIMITS.bytes));
  } catch (error) {
    if (error instanceof StartupError) return { words: [], duplicates: [], problems: [error.message] };
    throw error;
  }
}

function forPerson({ words, duplicates, problems }: WordList): string {
  return [
    words.length > 0 && `Words (${words.length}): ${words.join(', ')}`,
    duplicates.length > 0 && `Merged duplicates (${duplicates.length}): ${duplicates.join(', ')}`,
    ...problems.map((problem) => `Problem: ${problem}`),
    problems.length === 0 && 'This list can be a pack.',
  ]
    .filter(Boolean)
    .join('\n');
}

async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const list = await read(file);
  console.log(json ? JSON.stringify(list) : forPerson(list));
  if (list.problems.length > 0) process.exitCode = 1;
}

export function addPackCommand(program: Command): void {
  program
    .command('pack')
    .description('work with lists of words')
    .command('check')
    .description('read a list as the server would; exits 1 if it cannot be a pack')
    .argument('<file>', 'a txt, CSV or xlsx file, or - for standard input')
    .option('--json', 'print {words, duplicates, problems}')
    .addHelpText('after', '\nExample:\n  tradecraft pack check animals.xlsx')
    .action(check);
}
