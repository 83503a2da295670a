import type { NightDesk, NightOrder, NightRoom, NightTable, NightView } from '@tradecraft/contracts';
import { type Client, eventually, Table, type TestServer } from '@tradecraft/testing';

export const idsOn = ({ spymaster, operatives }: NightTable['red']) =>
  [spymaster!, ...operatives].map(({ id }) => id);
export const idsAt = ({ red, blue }: NightTable) => [...idsOn(red), ...idsOn(blue)];

/** A games night, its host and those who have joined. */
export class Party {
  readonly people = new Map<string, Client>();
  readonly path: string;

  private constructor(
    private readonly server: TestServer,
    readonly host: Client,
    readonly night: NightView,
  ) {
    this.path = `/nights/${night.id}`;
  }

  static async open(server: TestServer, people: number, choices: object = {}): Promise<Party> {
    const host = await server.guest('Host');
    const party = new Party(server, host, await host.post('/nights', { name: 'Pub night', ...choices }));
    for (let from = 0; from < people; from += 16)
      await Promise.all(
        Array.from({ length: Math.min(16, people - from) }, (_, index) =>
          party.join(`Player ${from + index + 1}`),
        ),
      );
    return party;
  }

  get door(): string {
    return `/night-codes/${this.night.door?.code}`;
  }

  async join(name: string): Promise<Client> {
    const person = await this.server.guest(name);
    await person.post(`${this.door}/people`);
    this.people.set(person.id, person);
    return person;
  }

  person(id: string | undefined): Client {
    return this.people.get(id ?? '')!;
  }

  send(order: NightOrder, by = this.host): Promise<NightView> {
    return by.post(`${this.path}/commands`, order);
  }

  async refusal(order: NightOrder, by = this.host): Promise<string | undefined> {
    return (await by.request('POST', `${this.path}/commands`, order)).body.code;
  }

  view(by: Client): Promise<NightView> {
    return by.get(this.path);
  }

  room(): Promise<NightRoom> {
    return this.server.visitor.get(`${this.path}/room`);
  }

  desk(): Promise<NightDesk> {
    return this.host.get(`${this.path}/desk`);
  }

  async begin(round: number): Promise<NightTable[]> {
    await this.send({ type: 'draw', round });
    await this.send({ type: 'start-round', round });
    return (await this.room()).tables;
  }

  /** Both sides sit down, and the game starts. */
  async sitDown({ game, red, blue }: NightTable): Promise<Table> {
    const people = {
      'red spymaster': this.person(red.spymaster?.id),
      'red operative': this.person(red.operatives[0]?.id),
      'blue spymaster': this.person(blue.spymaster?.id),
      'blue operative': this.person(blue.operatives[0]?.id),
    };
    const table = new Table(await eventually(() => this.host.get(`/games/${game}`)), people);
    await eventually(async () => expect((await table.view(this.host)).seats.length).toBeGreaterThan(3));
    for (const side of ['red', 'blue']) await table.send(`${side} spymaster`, { type: 'ready' });
    return table;
  }

  /** Red's first guess is the assassin. */
  async loseAtOnce(table: Table): Promise<void> {
    const { cards } = await table.view('red spymaster');
    await table.play(
      'xylophones',
      1,
      cards.findIndex(({ identity }) => identity === 'assassin'),
    );
  }
}
