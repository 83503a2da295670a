import type { MyRequests as Requests, SubstituteRequest } from '@tradecraft/contracts';
import { reload, request, useRoute } from '../../api';
import { rich, t } from '../../i18n';
import { ActionButton, Button, Link, Notice, Section } from '../../ui';
import { LeagueLink } from '../leagues/shared/parts';
import { When } from '../leagues/shared/times';
import { matchPath } from '../tournaments/shared/match-path';
import { AcceptButton } from '../tournaments/substitutes/substitutes';
import { SeasonQuestion } from './season-question';

/** The rest of the page needs topics too. */
const MOST_LEAGUES_FOLLOWED = 6;

const useRequests = (leagues: string[] = []) =>
  useRoute(
    'GET /me/requests',
    {},
    leagues.slice(0, MOST_LEAGUES_FOLLOWED).map((id) => `league-details:${id}`),
  ).data;

function Offer({ offer: { id, league, team, status } }: { offer: Requests['offers'][number] }) {
  const params = { league: league.id, change: id };
  const answer = (accept: boolean) => () =>
    request('POST /leagues/:league/roster-changes/:change/answer', { params, body: { accept } }).finally(() =>
      Promise.all([reload('GET /me/requests'), reload('GET /me/matches')]),
    );
  const words = { team: team.name, league: <LeagueLink league={league} /> };
  if (status !== 'offered')
    return <Notice tone="neutral">{rich('seasons.requests.offerAccepted', words)}</Notice>;
  return (
    <Notice
      actions={
        <>
          <ActionButton size="small" variant="primary" action={answer(true)}>
            {t('seasons.requests.join')}
          </ActionButton>
          <ActionButton size="small" action={answer(false)}>
            {t('seasons.requests.turnDown')}
          </ActionButton>
        </>
      }
    >
      {rich('seasons.requests.offer', words)}
    </Notice>
  );
}

function Wanted({ wanted }: { wanted: SubstituteRequest }) {
  const { team, opponent, tournament, match, startsAt, note } = wanted;
  return (
    <Notice
      actions={
        <>
          <AcceptButton wanted={wanted} />
          <Button size="small" href={matchPath(tournament, match)}>
            {t('matches.mine.matchDetails')}
          </Button>
        </>
      }
    >
      <p>{rich('seasons.requests.substitute', { team: team.name, tournament: tournament.name })}</p>
      <p>
        {startsAt === null ? t('seasons.requests.noTime') : <When at={startsAt} />}
        {opponent && ` · ${t('seasons.requests.against', { team: opponent.name })}`}
      </p>
      {note && (
        <p>
          <q dir="auto">{note}</q>
        </p>
      )}
    </Notice>
  );
}

export function SeasonQuestions({ league }: { league: string }) {
  const asked = useRequests([league])?.seasons.filter((one) => one.league.id === league);
  return asked?.map((question) => <SeasonQuestion key={question.season.id} {...question} />);
}

/** What leagues are waiting to hear from the reader. With nothing, it may name the pools that they are in. */
export function MyRequests({ namesPools }: { namesPools?: boolean }) {
  const mine = useRequests(useRequests()?.leagues);
  if (!mine) return null;
  const { offers, substitutes, seasons, pools } = mine;
  if (offers.length + substitutes.length + seasons.length === 0) {
    return (namesPools ? pools : []).map(({ id, name }) => (
      <Notice key={id} tone="neutral">
        {rich('seasons.requests.inPool', { league: <Link href={`/leagues/${id}?tab=pool`}>{name}</Link> })}
      </Notice>
    ));
  }
  return (
    <Section title={t('seasons.requests.title')}>
      {seasons.map((question) => (
        <SeasonQuestion key={question.season.id} {...question} />
      ))}
      {offers.map((offer) => (
        <Offer key={offer.id} offer={offer} />
      ))}
      {substitutes.map((wanted) => (
        <Wanted key={wanted.id} wanted={wanted} />
      ))}
    </Section>
  );
}
