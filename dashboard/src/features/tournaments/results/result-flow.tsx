import type { MatchDetail, ResultRuling, TeamRef } from '@tradecraft/contracts';
import { useState } from 'react';
import { Button, CardChoice, Form, Notice, Select } from '../../../ui';
import { teamOptions } from '../../leagues/teams/team-picker';
import { sendOrder } from '../shared/live';
import { type BoxGame, BoxGames, gamesToEnter } from './box-games';
import { CorrectionForm } from './correction-form';

type Kind = ResultRuling['kind'];

const KINDS: Record<Kind, { title: string; text: string }> = {
  game: { title: 'Change a game', text: 'Give a game played here to the other team, or void it.' },
  entered: { title: 'Physical box', text: 'Played at a table. It is marked so, and moves no rating.' },
  forfeit: { title: 'Forfeit', text: 'One team, or both, did not play.' },
  reopen: { title: 'Reopen', text: 'Take back the forfeit or the entered result.' },
};

interface ResultFlowProps {
  match: MatchDetail;
  teams: readonly [TeamRef, TeamRef];
  close: () => void;
}

/** A first result is stored at once. A change to one is previewed first. */
export function ResultFlow({ match, teams, close }: ResultFlowProps) {
  const ended = match.games.filter(({ status }) => status !== 'lobby' && status !== 'playing');
  const isAwarded = ['entered', 'forfeit', 'double-forfeit'].includes(match.result?.kind ?? '');
  const offered = { game: ended.length > 0 && !isAwarded, entered: true, forfeit: true, reopen: isAwarded };
  const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => offered[kind]);

  const [kind, setKind] = useState<Kind>(offered.game && match.result ? 'game' : 'entered');
  const [gameId, setGameId] = useState(ended.at(-1)?.id ?? '');
  const [team, setTeam] = useState('');
  const [games, setGames] = useState<BoxGame[]>(match.enteredGames ?? []);
  const [previewing, setPreviewing] = useState(false);

  const rulings: Record<Kind, ResultRuling> = {
    game: { kind: 'game', gameId, winner: team === 'void' ? null : team },
    entered: { kind: 'entered', games: gamesToEnter(games, match.bestOf) },
    forfeit: { kind: 'forfeit', absent: team === 'both' ? teams.map(({ id }) => id) : [team] },
    reopen: { kind: 'reopen' },
  };
  const order = { type: 'set-result', match: match.number, ruling: rulings[kind] } as const;
  const isCorrection = match.result !== null || kind === 'game';

  if (previewing) {
    return (
      <CorrectionForm
        match={match}
        ruling={order.ruling}
        actions={<Button onClick={() => setPreviewing(false)}>Back</Button>}
        onConfirm={(decision) => sendOrder(match.tournament.id, { ...order, ...decision }).then(close)}
      />
    );
  }

  async function submit() {
    if (isCorrection) return setPreviewing(true);
    await sendOrder(match.tournament.id, order);
    close();
  }

  const pickTeam = (label: string, other: { value: string; label: string }) => (
    <Select
      label={label}
      required
      options={[{ value: '', label: 'Choose…' }, ...teamOptions(teams), other]}
      value={team}
      onChange={setTeam}
    />
  );
  return (
    <Form submit={isCorrection ? 'Preview the change' : 'Save the result'} onSubmit={submit}>
      <CardChoice
        label="What happened"
        options={kinds.map((value) => ({ value, ...KINDS[value] }))}
        value={kind}
        onChange={(value) => {
          setKind(value);
          setTeam('');
        }}
      />
      {kind === 'game' && (
        <>
          <Select
            label="Game"
            options={ended.map(({ id, number, winner, status }) => ({
              value: id,
              label: `Game ${number}: ${winner ? `won by ${teams.find((one) => one.id === winner)?.name}` : status}`,
            }))}
            value={gameId}
            onChange={setGameId}
          />
          {pickTeam('The right winner', { value: 'void', label: 'Nobody: void it and deal again' })}
        </>
      )}
      {kind === 'forfeit' && pickTeam('Who forfeits', { value: 'both', label: 'Both teams' })}
      {kind === 'entered' && (
        <BoxGames teams={teams} bestOf={match.bestOf} games={games} onChange={setGames} />
      )}
      {match.status === 'playing' && kind !== 'game' && (
        <Notice>This calls off the game that they are playing now.</Notice>
      )}
    </Form>
  );
}
