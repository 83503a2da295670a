import type { Judgement } from '@tradecraft/referee';
import type { Command } from 'commander';
import { encodingOption, readInputFile } from './input-file';

function forPerson(line: number, clue: string, { verdict, findings }: Judgement): string {
  const reasons = findings.map(({ rule, reason }) => `\n    ${rule}: ${reason}`);
  return `line ${line}: ${clue.toUpperCase()} is ${verdict}${reasons.join('')}`;
}

async function check(file: string, { json, encoding }: { json?: boolean; encoding?: string }): Promise<void> {
  const { createReferee, MAX_CLUE_FILE_BYTES, readClueFile } = await import('@tradecraft/referee');
  const { packGlossary } = await import('@tradecraft/packs');
  const entries = readClueFile(await readInputFile(file, MAX_CLUE_FILE_BYTES), encoding);
  const referee = createReferee({ glossary: packGlossary() });

  for (const entry of entries) {
    if ('problem' in entry) {
      process.exitCode = 1;
      // JSON output keeps a line for each line of input, so that the two can be matched up.
      if (json) console.log(JSON.stringify(entry));
      console.error(`line ${entry.line}: ${entry.problem}`);
    } else {
      const judgement = referee.check(entry);
      console.log(json ? JSON.stringify(judgement) : forPerson(entry.line, entry.clue, judgement));
    }
  }
}

export function addCluesCommand(program: Command): void {
  program
    .command('clues')
    .description('ask the referee about clues')
    .command('check')
    .description('judge each clue in a file; exits 1 if a line cannot be read')
    .argument(
      '<file>',
      'a {"board": [words], "clue": word, "language"?: code} a line, or - for standard input',
    )
    .option('--json', 'print a JSON verdict a line')
    .addOption(encodingOption())
    .addHelpText('after', `\nExample:\n  echo '{"board":["mouse"],"clue":"mice"}' | tradecraft clues check -`)
    .action(check);
}
