import type { MatchDetail, ResultRuling, TeamRef } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../../i18n';
import { Button, CardChoice, Form, Notice, Select } from '../../../ui';
import { teamOptions } from '../../leagues/teams/team-picker';
import { outcomeOf } from '../match/match-games';
import { sendOrder } from '../shared/live';
import { type BoxGame, BoxGames, gamesToEnter } from './box-games';
import { CorrectionForm } from './correction-form';

type Kind = ResultRuling['kind'];

const KINDS: Kind[] = ['game', 'entered', 'forfeit', 'reopen'];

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
  const kinds = KINDS.filter((kind) => offered[kind]);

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
        actions={<Button onClick={() => setPreviewing(false)}>{t('matches.result.back')}</Button>}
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
      options={[{ value: '', label: t('matches.result.choose') }, ...teamOptions(teams), other]}
      value={team}
      onChange={setTeam}
    />
  );
  return (
    <Form
      submit={isCorrection ? t('matches.result.previewChange') : t('matches.result.saveResult')}
      onSubmit={submit}
    >
      <CardChoice
        label={t('matches.result.whatHappened')}
        options={kinds.map((value) => ({
          value,
          title: t(`matches.result.kind.${value}.title`),
          text: t(`matches.result.kind.${value}.text`),
        }))}
        value={kind}
        onChange={(value) => {
          setKind(value);
          setTeam('');
        }}
      />
      {kind === 'game' && (
        <>
          <Select
            label={t('matches.result.game')}
            options={ended.map((game) => ({
              value: game.id,
              label: t('matches.result.gameOutcome', {
                number: game.number,
                outcome: outcomeOf(match, game),
              }),
            }))}
            value={gameId}
            onChange={setGameId}
          />
          {pickTeam(t('matches.result.rightWinner'), { value: 'void', label: t('matches.result.nobody') })}
        </>
      )}
      {kind === 'forfeit' &&
        pickTeam(t('matches.result.whoForfeits'), { value: 'both', label: t('matches.result.bothTeams') })}
      {kind === 'entered' && (
        <BoxGames teams={teams} bestOf={match.bestOf} games={games} onChange={setGames} />
      )}
      {match.status === 'playing' && kind !== 'game' && <Notice>{t('matches.result.callsOffGame')}</Notice>}
    </Form>
  );
}
