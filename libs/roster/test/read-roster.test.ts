import { english } from '@tradecraft/contracts';
import { writeCsv } from '@tradecraft/tabular';
import fc from 'fast-check';
import { readRoster } from '../src';

const CLEAN = `Team,Player,Email,Role
Lamplighters,Zoë Park,zoe@example.com,captain
Lamplighters,Omar Reed,omar@example.com,player
Lamplighters,Ivy Chen,,substitute
Dead Drops,Noor Haddad,noor@example.com,captain
Dead Drops,Léo Blanc,leo@example.com,player
`;

async function squads(input: string | Uint8Array) {
  const { teams, problems } = await readRoster(input);
  expect(problems).toEqual([]);
  return teams.map(({ name, players }) => [
    name,
    players.map(({ name, email, role }) => [name, email, role]),
  ]);
}
const problemsIn = async (text: string) =>
  (await readRoster(text)).problems.map(({ row, message }) => ({ row, message: english.render(message) }));

test('a roster with one row a player', async () => {
  expect(await squads(CLEAN)).toEqual([
    [
      'Lamplighters',
      [
        ['Zoë Park', 'zoe@example.com', 'captain'],
        ['Omar Reed', 'omar@example.com', 'player'],
        ['Ivy Chen', undefined, 'substitute'],
      ],
    ],
    [
      'Dead Drops',
      [
        ['Noor Haddad', 'noor@example.com', 'captain'],
        ['Léo Blanc', 'leo@example.com', 'player'],
      ],
    ],
  ]);
});

test.each<[string, string | Uint8Array]>([
  [
    'semicolons, a title and empty rows',
    `Spring roster;;;\n\n${CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n;;;\r\n')}`,
  ],
  ['pasted cells', CLEAN.replaceAll(',', '\t')],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['other headings', CLEAN.replace(/.*/, 'TEAM_NAME,playerName,E-mail Address (optional),ROLE')],
  ['merged team cells', CLEAN.replace(/^Lamplighters(?!,Zoë)|^Dead Drops(?=,Léo)/gm, '')],
  ['repeated headings and rows', CLEAN + CLEAN],
  ['a code fence from a chat', ['```csv', CLEAN, '```'].join('\n')],
  ['a line of totals', `${CLEAN}Total,5,,\n`],
  [
    'shouted teams and addresses',
    CLEAN.replace('Dead Drops,Léo', 'DEAD  DROPS,Léo').replace('omar@', 'Omar@'),
  ],
  [
    'one row a team, from a form',
    `Timestamp,Email Address,Team name,Team motto,Captain's name,Captain's email,Player 2,Player 2 email,Player 2 phone,Substitute
1/2/2027,x@example.com,Lamplighters,Shine,Zoë Park,zoe@example.com,Omar Reed,omar@example.com,555,Ivy Chen
1/3/2027,y@example.com,Dead Drops,,Noor Haddad,noor@example.com,Léo Blanc,leo@example.com,,n/a`,
  ],
  [
    'columns in any order',
    `Sub,Player 2 email,Player 2,Captain email,Captain,Team
Ivy Chen,omar@example.com,Omar Reed,zoe@example.com,Zoë Park,Lamplighters
,leo@example.com,Léo Blanc,noor@example.com,Noor Haddad,Dead Drops`,
  ],
  [
    'lists of names in a cell',
    `Team,Captain,Players,Subs
Lamplighters,Zoë Park <zoe@example.com>,"Zoë Park, Omar Reed (omar@example.com)",Ivy Chen
Dead Drops,Noor Haddad <noor@example.com>,Léo Blanc <leo@example.com>`,
  ],
  [
    'first and last names',
    CLEAN.replace('Player', 'First name,Last name').replace(/^([^,]+,\S+) (?!name)/gm, '$1,'),
  ],
])('%s read like the clean roster', async (_, input) => {
  expect(await squads(input)).toEqual(await squads(CLEAN));
});

test('a column of ticks marks the captain', async () => {
  expect(await squads('Team,Name,Captain?\nOwls,Al,no\nOwls,Bo,Yes')).toEqual([
    [
      'Owls',
      [
        ['Al', undefined, 'player'],
        ['Bo', undefined, 'captain'],
      ],
    ],
  ]);
});

test.each([
  [
    'Dead Drops,Omar Reed,omar@example.com,player',
    'Omar Reed is on two teams: Dead Drops, and Lamplighters (row 3).',
  ],
  ['Dead Drops,ivy chen,,', 'If they are two people, give each an e-mail address.'],
  ['Dead Drops,Kim,leo@example.com,', 'Kim and Léo Blanc (row 6) have the same e-mail address'],
  ['Solo,Kim,,', 'Solo has only 1 player'],
  ['Dead Drops,Kim,kim@,', '“kim@” is not an e-mail address'],
  ['Dead Drops,Kim,,coach', '“coach” is not a role'],
  ['Dead Drops,,kim@example.com,', 'no player’s name'],
  [',Kim,,', 'Kim has no team'],
  ['Dead Drops,Lee, Kim,kim@example.com,player', 'more cells than there are headings'],
  [`Dead Drops,${'K'.repeat(41)},,`, 'longer than 40 characters'],
])('the row %s is reported by its number', async (row, message) => {
  expect(await problemsIn(CLEAN + row)).toEqual([{ row: 7, message: expect.stringContaining(message) }]);
});

test('two people with one name are told apart by their addresses', async () => {
  expect(await problemsIn(`${CLEAN}Dead Drops,Omar Reed,other@example.com,`)).toEqual([]);
});

test.each(
  [
    ['', 'empty'],
    ['Owls,Al\nOwls,Bo', 'No row has headings'],
    ['Team,Player', 'no teams under the headings'],
    ['Team,Club,Player\nOwls,North,Al', '“Team” (column 1) and “Club” (column 2)'],
    [
      `Team,Player 1,Player 2\n${Array.from({ length: 1025 }, (_, i) => `T${i},A${i},B${i}`).join('\n')}`,
      'the limit is 1,024',
    ],
    ['x'.repeat(2 * 1024 * 1024 + 1), 'too large'],
  ].map(([text, cause]) => [cause!, text!]),
)('a file that cannot be read names the cause: %s', async (cause, text) => {
  expect(await problemsIn(text)).toEqual([
    { row: expect.any(Number), message: expect.stringContaining(cause) },
  ]);
});

test('any names survive an export and an import', async () => {
  const name = fc.stringMatching(/^[=+@]?[A-Zé李][a-z,;"']{2,8}( [A-Z][a-z]{1,5})?$/);
  const names = fc.uniqueArray(name, { minLength: 4, maxLength: 12, selector: (text) => text.toLowerCase() });
  await fc.assert(
    fc.asyncProperty(names, async ([team, ...players]) => {
      const file = writeCsv([['Team', 'Player'], ...players.map((player) => [team, player])]);
      expect(await squads(file)).toEqual([[team, players.map((player) => [player, undefined, 'player'])]]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
