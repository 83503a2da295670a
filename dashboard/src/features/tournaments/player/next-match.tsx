import type { MatchDetail, MyMatches } from '@tradecraft/contracts';
import { rich, t } from '../../../i18n';
import { Button, Link, Notice, Panel, Row } from '../../../ui';
import { FirstOffer, Offer } from '../arranging/offer';
import { needsTime } from '../match/match-state';
import { MatchTime } from '../match/match-time';
import { GameButton, Scoreboard, VoiceButton } from '../match/scoreboard';
import { matchPath } from '../shared/match-path';
import { OrderButton } from '../shared/order-button';

export function NextMatch({ match }: { match: MatchDetail }) {
  const { tournament } = match;
  return (
    <Panel>
      <p className="stamp muted">
        <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link> · {match.title}
      </p>
      <Scoreboard match={match} />
      <MatchTime match={match} />
      <Offer match={match} />
      <Row>
        {needsTime(match) && <FirstOffer match={match} />}
        <GameButton match={match} />
        <VoiceButton url={match.voiceLink} />
        <Button href={matchPath(tournament, match.number)}>{t('matches.mine.matchDetails')}</Button>
      </Row>
    </Panel>
  );
}

export function CheckIns({ mine }: { mine: MyMatches }) {
  return mine.checkIns.map(({ tournament, team, checkedIn }) => {
    const isCaptain = mine.teams.some(({ id, role }) => id === team.id && role === 'captain');
    return (
      <Notice
        key={tournament.id}
        tone={checkedIn ? 'good' : 'brass'}
        actions={
          isCaptain &&
          !checkedIn && (
            <OrderButton
              variant="primary"
              tournament={tournament}
              order={{ type: 'check-in', team: team.id }}
            >
              {t('matches.mine.checkIn')}
            </OrderButton>
          )
        }
      >
        {rich(checkedIn ? 'matches.mine.checkedIn' : 'matches.mine.needsCheckIn', {
          team: team.name,
          tournament: <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link>,
        })}
      </Notice>
    );
  });
}
