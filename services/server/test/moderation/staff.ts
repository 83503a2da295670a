import type { AuditEntry, CaseFile, CaseQueue, CaseSummary, Page } from '@tradecraft/contracts';
import { type Client, eventually, type Table, type TestServer } from '@tradecraft/testing';

export async function siteModerator(server: TestServer, name: string): Promise<Client> {
  const person = await server.guest(name);
  await (await server.admin()).call('PUT', `/people/${person.id}/roles/moderator`);
  return person;
}

export async function casesOf(staff: Client, ...tables: Table[]): Promise<CaseSummary[]> {
  const { items } = await staff.get<CaseQueue>('/cases');
  return items.filter(({ game }) => tables.some(({ id }) => id === game));
}

/** The game's one open case, once the desk has it. */
export function caseOf(
  staff: Client,
  table: Table,
  kind: CaseSummary['kind'] = 'challenge',
): Promise<CaseFile> {
  return eventually(async () => {
    const open = await casesOf(staff, table);
    expect(open).toMatchObject([{ kind }]);
    return staff.get<CaseFile>(`/cases/${open[0]?.id}`);
  });
}

/** Oldest first. */
export async function auditOf(reader: Client, search = ''): Promise<AuditEntry[]> {
  return (await reader.get<Page<AuditEntry>>(`/audit?limit=100&${search}`)).items.reverse();
}

export const refusal = async (answer: Promise<{ status: number; body: { code?: string } }>) => {
  const { status, body } = await answer;
  return `${status} ${body.code}`;
};

/** The team on turn gives a clue and guesses, and the other team's spymaster challenges it. */
export async function disputed(
  table: Table,
  word: string,
  { cards = [] as number[], rule = 'form', note = undefined as string | undefined } = {},
) {
  const rival = table.latest.turn?.team === 'red' ? 'blue' : 'red';
  await table.play(word, 2, ...cards);
  return table.send(`${rival} spymaster`, { type: 'challenge-clue', rule, note });
}
