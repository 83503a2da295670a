import type { ClaimLinks, ClaimMailPage, LeagueView, MySignIn, PersonalData } from '@tradecraft/contracts';
import {
  type Client,
  describeOnRealServices,
  eventually,
  type MailServer,
  startMailServer,
  startServer,
  type TestServer,
} from '@tradecraft/testing';
import { contentsOf, query } from '../operations/sql';

const password = 'a long enough password';

describeOnRealServices('account mail', () => {
  let smtp: MailServer;
  let server: TestServer;
  let database: string;

  beforeAll(async () => {
    smtp = await startMailServer();
    server = await startServer({
      env: { ...smtp.env, RATE_LIMITS: 'on', PUBLIC_URL: 'https://games.example.org' },
    });
    database = server.env.DATABASE_URL as string;
  });
  afterAll(() => Promise.all([server.stop(), smtp.stop()]));

  async function tokenFor(email: string, subject: RegExp): Promise<string> {
    const [page, token = ''] = (await smtp.next(email, subject)).links[0]?.split('#') ?? [];
    expect(page).toBe('https://games.example.org/enter');
    return token;
  }
  const redeem = (token: string, more = {}, who = server.visitor) =>
    who.request('POST', '/links/redeem', { token, ...more });
  const signUp = (email: string) => server.visitor.enter('/accounts', { name: 'Ada', email, password });
  const ask = (email: string, purpose: string) =>
    server.visitor.request('POST', '/mailed-links', { email, purpose });
  const stateOf = (person: Client) => person.get<MySignIn>('/me/sign-in');

  async function confirmed(email: string): Promise<Client> {
    const person = await signUp(email);
    await redeem(await tokenFor(email, /^Confirm/));
    return person;
  }

  test('a confirmed address signs in by link, once, and resets its password', async () => {
    const email = 'ada@example.org';
    const ada = await confirmed(email);
    expect(await stateOf(ada)).toEqual({ email, confirmed: true, hasPassword: true, linked: [] });

    expect((await ask('nobody@example.org', 'sign-in')).text).toBe((await ask(email, 'sign-in')).text);
    const token = await tokenFor(email, /sign-in link/);
    expect((await redeem(token)).body).toMatchObject({ person: { id: ada.id } });
    expect((await redeem(token)).status).toBe(410);

    await ask(email, 'password-reset');
    await redeem(await tokenFor(email, /new password/), { password: 'another long password' });
    expect((await ada.request('GET', '/me')).status).toBe(401);
    await server.visitor.post('/sessions', { email, password: 'another long password' });
    expect(smtp.received.flatMap(({ recipients }) => recipients)).not.toContain('nobody@example.org');
  });

  test('someone who signed up with another’s address keeps nothing once its owner comes in by mail', async () => {
    const email = 'owner@example.org';
    const squatter = await signUp(email);
    await ask(email, 'sign-in');
    const token = await tokenFor(email, /new password/);
    const owner = await server.visitor.enter('/links/redeem', {
      token,
      password: 'the password of the owner',
    });
    expect((await stateOf(owner)).confirmed).toBe(true);
    expect((await squatter.request('GET', '/me')).status).toBe(401);
    expect((await server.visitor.request('POST', '/sessions', { email, password })).status).toBe(401);
  });

  test('a new address counts once its owner confirms it, and links to the old one then end', async () => {
    const [old, email] = ['old@example.org', 'new@example.org'];
    const person = await confirmed(old);
    await ask(old, 'sign-in');
    const oldLink = await tokenFor(old, /sign-in link/);
    expect((await person.request('PUT', '/me/email', { email, password: 'wrong' })).status).toBe(403);
    expect(await person.call('PUT', '/me/email', { email, password })).toMatchObject({
      email: old,
      confirmed: true,
    });

    const token = await tokenFor(email, /^Confirm/);
    expect((await redeem(token)).status).toBe(403);
    await redeem(token, {}, person);
    expect(await stateOf(person)).toMatchObject({ email, confirmed: true });
    expect((await redeem(oldLink)).status).toBe(410);
  });

  test('an address gets five mails in an hour, whether or not it has an account', async () => {
    const statuses = [];
    for (let count = 0; count < 6; count++) statuses.push((await ask('flood@example.org', 'sign-in')).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  });

  test('a mail outlasts a busy mail server and a crash, is dropped when stale, and leaves no secret about', async () => {
    const [email, late] = ['patient@example.org', 'late@example.org'];
    for (const address of [email, late]) smtp.refusals.set(address, 451);
    const [person, latecomer] = [await signUp(email), await signUp(late)];
    const failing = () =>
      query(database, `select * from tasks where kind = 'mail-link' and last_error like '%451%'`);
    const tasks = await eventually(async () => {
      const rows = await failing();
      expect(rows).toHaveLength(2);
      return rows;
    });
    await server.kill();
    await query(database, `update link_mail set at = at - 2 * 86400000 where email = $1`, [late]);
    await query(database, `update tasks set due_at = 0, leased_until = 0 where kind = 'mail-link'`);
    smtp.refusals.clear();
    await server.start();

    const token = await tokenFor(email, /^Confirm/);
    await eventually(async () => expect((await stateOf(latecomer)).confirmation?.state).toBe('failed'));
    expect(smtp.received.flatMap(({ recipients }) => recipients)).not.toContain(late);
    expect(JSON.stringify(tasks) + server.output).not.toMatch(
      new RegExp(`${token}|@example.org|smtp-secret`),
    );
    expect(JSON.stringify(await contentsOf(database))).not.toContain(token);

    expect(await person.get<PersonalData>('/me/data')).toMatchObject({
      profile: [{ email, emailConfirmed: false }],
      mailedLinks: [{ purpose: 'confirm-email', email }],
    });
    await person.call('DELETE', '/me');
    expect(JSON.stringify(await contentsOf(database))).not.toContain(email);
    expect((await redeem(token)).status).toBe(410);
  });

  test('a roster is mailed its links, and the organiser sees how far each has got', async () => {
    const organiser = await signUp('olga@example.org');
    const { id } = await organiser.post<LeagueView>('/leagues', { name: 'Owls & <Larks>' });
    const path = `/leagues/${id}/claim-mail`;
    const roster = [
      'Team,Name,Email',
      'Owls,Ann,ann@x.example',
      'Owls,Bo,bo@x.example',
      'Owls,Cy,cy@x.example',
      'Owls,Di,',
    ];
    await organiser.post(`/leagues/${id}/roster`, Buffer.from(roster.join('\n')));
    const { items: slips } = await organiser.post<ClaimLinks>(`/leagues/${id}/claim-links`);
    const states = async () => (await organiser.get<ClaimMailPage>(path)).items.map(({ state }) => state);
    expect(await states()).toEqual(['not-sent', 'not-sent', 'not-sent', 'no-address']);
    expect((await organiser.request('POST', path, {})).body.code).toBe('unconfirmed');

    await redeem(await tokenFor('olga@example.org', /^Confirm/));
    smtp.refusals.set('bo@x.example', 550);
    expect(await organiser.post(path)).toEqual({ queued: 3, heldBack: 0 });
    await eventually(async () => expect(await states()).toEqual(['sent', 'failed', 'sent', 'no-address']));

    const [ann, bo, cy] = slips;
    const joined = await redeem(await tokenFor('ann@x.example', /^Your place in Owls & <Larks>$/));
    expect(joined.body).toMatchObject({ person: ann?.person, next: '/me/matches' });
    expect((await redeem(ann?.path.split('#')[1] ?? '')).status).toBe(410);

    const strayed = await tokenFor('cy@x.example', /^Your place/);
    for (const [slip, email] of [
      [bo, 'bo@y.example'],
      [cy, 'cy@y.example'],
    ] as const)
      await organiser.call('PATCH', `/leagues/${id}/teams/${slip?.team.id}/members/${slip?.person.id}`, {
        email,
      });
    expect(await states()).toEqual(['joined', 'not-sent', 'not-sent', 'no-address']);
    expect(await organiser.post(path)).toEqual({ queued: 2, heldBack: 0 });
    expect((await redeem(strayed)).status).toBe(410);
    await eventually(async () => expect(await states()).toEqual(['joined', 'sent', 'sent', 'no-address']));
    expect((await redeem(bo?.path.split('#')[1] ?? '')).status).toBe(200);
    expect((await organiser.get<ClaimMailPage>(`${path}?state=sent`)).items).toMatchObject([
      { person: cy?.person },
    ]);
  });

  test('an admin’s test says what the mail server said, and the set-up shows no password', async () => {
    const admin = await server.admin();
    expect((await admin.request('GET', '/admin/mail')).text).not.toContain('smtp-secret');
    await admin.post('/admin/mail/test', { email: 'root@example.org' });
    await smtp.next('root@example.org', /works/);
    smtp.refusals.set('root@example.org', 550);
    const refused = await admin.request('POST', '/admin/mail/test', { email: 'root@example.org' });
    expect(refused.body).toMatchObject({
      code: 'mail-failed',
      detail: expect.stringContaining('550') as string,
    });
  });
});
