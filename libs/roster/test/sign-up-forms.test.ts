import { english } from '@tradecraft/contracts';
import { readRoster, type RosterOptions } from '../src';

const MARKS = { captain: '*', player: '', substitute: '?' };

/** Each team as "Name: Captain* <address>, Player, Substitute?". */
async function read(text: string, options?: RosterOptions) {
  const { teams, problems, notes, ...rest } = await readRoster(text, options);
  const line = ({ name, role, email }) => `${name}${MARKS[role]}${email ? ` <${email}>` : ''}`;
  const said = ({ row, message }) => `${row}: ${english.render(message)}`;
  return {
    ...rest,
    teams: teams.map(({ name, players }) => `${name}: ${players.map(line).join(' | ')}`),
    problems: problems.map(said),
    notes: notes.map(said),
  };
}

test.each<[string, string, string, string[]?]>([
  [
    'names on lines',
    'Team,Members (one per line)\nMoles,"- Ina Voss\n- Joe Tan\n\n- Kai"',
    'Ina Voss | Joe Tan | Kai',
  ],
  ['surnames first, on lines', 'Team,Members\nMoles,"Voss, Ina\nTan, Joe"', 'Voss, Ina | Tan, Joe'],
  ['a list with "and"', 'Team;Players\nMoles;Ina, Joe, and Kai & Lou / Max', 'Ina | Joe | Kai | Lou | Max'],
  ['a list under a singular heading', 'Team,Captain,Teammate\nMoles,Ina,Joe and Kai', 'Ina* | Joe | Kai'],
  ['two substitutes in a cell', 'Team,P1,P2,Sub\nMoles,Ina,Joe,"Kai, Lou"', 'Ina | Joe | Kai? | Lou?'],
  ['roles beside names', 'Team,Roster\nMoles,"Ina (C), Joe, Kai (sub)"', 'Ina* | Joe | Kai?'],
  [
    'questions',
    'What is your team called?,Who is your captain?,"Please list the other team members, separated by commas"\nMoles,Ina,"Joe, Kai"',
    'Ina* | Joe | Kai',
  ],
  ['handles alone', 'Team,Captain Discord tag,Player 2 IGN\nMoles,ina#1,joe_t', 'ina#1* | joe_t'],
  [
    'handles beside names',
    'Team,Captain,Captain Discord,Player 2,Discord\nMoles,Ina,ina#1,Joe,joe_t',
    'Ina* | Joe',
    ['Captain Discord', 'Discord'],
  ],
  ['a handle in place of a name', 'Team,P1,P2,P2 Discord\nMoles,Ina,,joe_t', 'Ina | joe_t'],
  ['seats as headings', 'Team,Operatives,Spymaster\nMoles,"Joe, Kai",Ina', 'Ina | Joe | Kai'],
  [
    'numbers in words',
    'Team,Player One (captain),Player Two,Third player\nMoles,Ina,Joe,Kai',
    'Ina* | Joe | Kai',
  ],
  [
    "the sender's address",
    'Timestamp,Email Address,Team,Captain,Members\n1/2/2027,i@x.org,Moles,Ina,Joe',
    'Ina* <i@x.org> | Joe',
    ['Timestamp'],
  ],
  [
    'an address after each name',
    'Team,Name,Email,Name,Email\nMoles,Ina,i@x.org,Joe,j@x.org',
    'Ina <i@x.org> | Joe <j@x.org>',
  ],
  [
    'addresses in a list',
    'Team,Members,Member emails\nMoles,"Ina, Joe","i@x.org j@x.org"',
    'Ina <i@x.org> | Joe <j@x.org>',
  ],
  ['too few addresses to match', 'Team,Members,Emails\nMoles,"Ina, Joe",i@x.org', 'Ina | Joe', ['i@x.org']],
  [
    'an anonymous Microsoft form',
    'ID,Start time,Email,Name,Team name,Captain,Player 2\n1,1/2/27,anonymous,,Moles,Ina,Joe',
    'Ina* | Joe',
    ['ID', 'Start time', 'Name', 'anonymous'],
  ],
  [
    'ways to say nobody',
    "Team,P1,P2,P3,P4,Sub 1,Sub 2\nMoles,Ina,Na,NA,None yet,No,We don't have one",
    'Ina | Na',
    ['Sub 1', 'NA', 'None yet', "We don't have one"],
  ],
  [
    'German headings',
    'Mannschaftsname;Kapitän;Spieler 2;Ersatz\nMoles;Ina;Joe;nein',
    'Ina* | Joe',
    ['Ersatz'],
  ],
  [
    'an address before player 1',
    'Email,Team,Player 1,Player 2\ni@x.org,Moles,Ina,Joe',
    'Ina <i@x.org> | Joe',
  ],
  [
    'addresses after other columns',
    'Team,P1,Age,Email,P2,Age,Email\nMoles,Ina,9,i@x.org,Joe,8,j@x.org',
    'Ina <i@x.org> | Joe <j@x.org>',
    ['Age'],
  ],
  ['a co-captain', 'Team,Co-captain,Captain\nMoles,Joe,Ina', 'Ina* | Joe'],
  [
    'a corrected pair',
    'Time,Team,Members\n1,Moles,"Ina, Joe"\n2,Moles,"Ina, Kai"',
    'Ina | Kai',
    ['Time', '1, Moles, Ina, Joe'],
  ],
  ['a captain on every row', 'Team,Captain,Player\nMoles,Ina,Joe\nMoles,Ina,Kai', 'Ina* | Joe | Kai'],
  [
    'a title, a stray cell and a total',
    'Autumn cup\nTeam,Player\nMoles,Ina,paid\nMoles,Joe\nTotal,2',
    'Ina | Joe',
    ['Autumn cup', 'paid', 'Total, 2'],
  ],
  [
    'a form sent twice',
    'Timestamp,Team,Members\n9:01,Moles,"Ina, Joe"\n9:02,MOLES,"Ina, Joe"',
    'Ina | Joe',
    ['Timestamp', '9:02, MOLES, Ina, Joe'],
  ],
  [
    'a correction, newest first',
    'Submitted at,Team,P1,P2\n2027-01-03,Moles,Ina,Kai\n2027-01-02,Moles,Ina,Joe',
    'Ina | Kai',
    ['Submitted at', '2027-01-02, Moles, Ina, Joe'],
  ],
])(
  'a roster with %s gives the people that were meant, and names the rest',
  async (_, text, players, ignored = []) => {
    expect(await read(text)).toMatchObject({ teams: [`Moles: ${players}`], problems: [], ignored });
  },
);

test.each([
  ['Team,P1,P2\nMoles,Ina,Joe\nmoles,Kai,Lou', /^3: Row 2 also has a team called Moles/],
  ['Team,P1,P2\nMoles,Ina,Joe\nMoles,Ina,Lou', /^3: Row 2 lists Moles too/],
  ['Team,P1,P2\nMoles,Ina,j@x.org', /^2: “j@x.org” is an e-mail address/],
  ['Team,P1,P2\nMoles,Ina,Jos\ufffd', /^2: .* another encoding/],
])('what is ambiguous in %j is said', async (text, problem) => {
  expect((await read(text)).problems).toEqual([expect.stringMatching(problem)]);
});

test('a name with a comma stays one, with a note, until its column is marked as a list', async () => {
  const text = 'Team,P1,P2\nMoles,Ina,"Joe, Kai"';
  expect(await read(text)).toMatchObject({
    teams: ['Moles: Ina | Joe, Kai'],
    notes: [expect.stringContaining('“P2”')],
  });
  expect(await read(text, { columns: [undefined, undefined, 'players'] })).toMatchObject({
    teams: ['Moles: Ina | Joe | Kai'],
    notes: [],
  });
});

test('the organiser says what unknown columns hold, and whether there are headings', async () => {
  const text = 'Joukkue,Kippari,Posti,Muut\nMoles,Ina,i@x.org,"Joe, Kai"';
  const guessed = await read(text);
  expect(guessed.problems).toEqual([expect.stringContaining('No row has headings')]);
  expect(guessed.columns[3]).toEqual({ heading: 'Muut', sample: 'Joe, Kai', use: 'ignored' });

  const columns = ['team', 'captain', 'email', 'players'] as const;
  const meant = { teams: ['Moles: Ina* <i@x.org> | Joe | Kai'], problems: [], ignored: [] };
  expect(await read(text, { columns })).toMatchObject({ ...meant, columns: columns.map((use) => ({ use })) });
  expect(await read(text.replace(/.*\n/, ''), { columns, headingRow: 0 })).toMatchObject(meant);
});
