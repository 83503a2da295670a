import { runCli } from '@tradecraft/testing';

test('roster check prints teams and problems, and exits 1 only if there are problems', () => {
  const check = (input: string, ...flags: string[]) => runCli(['roster', 'check', '-', ...flags], { input });
  const roster = 'Team;Player;Email\nOwls;Ivy;ivy@example.com\nOwls;Kim;\n';

  const clean = check(roster, '--json');
  expect([clean.status, JSON.parse(clean.stdout)]).toMatchObject([
    0,
    {
      teams: [{ name: 'Owls', players: [{ name: 'Ivy', email: 'ivy@example.com' }, { name: 'Kim' }] }],
      problems: [],
    },
  ]);
  expect(check(`${roster}Solo;Al;`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Row 4: Solo has only 1 player'),
  });
});

test('tournament simulate prints rounds and standings, or why the format is impossible', () => {
  const simulate = (args: string) => runCli(['tournament', 'simulate', ...args.split(' ')]);
  const { rounds, standings } = JSON.parse(
    simulate('--format swiss --teams 5 --rounds 3 --seed 7 --json').stdout,
  );

  const match = { home: expect.any(String), away: expect.any(String), winner: expect.any(String) };
  expect(rounds).toEqual(Array(3).fill({ matches: [match, match], byes: [expect.any(String)] }));
  expect(standings).toMatchObject([1, 2, 3, 4, 5].map((rank) => ({ rank })));
  expect(simulate('--format swiss --teams 4 --rounds 4 --seed 1')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('4 teams can play at most 3 rounds'),
  });
});
