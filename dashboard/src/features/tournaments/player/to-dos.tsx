import type { MatchDetail, MyMatches } from '@tradecraft/contracts';
import { useMe, useRoute, useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Button, Notice } from '../../../ui';
import { When } from '../../leagues/shared/times';
import { captainsIn, openSlots, opponentOf, useArrangement } from '../arranging/arrangement';
import { CanYouMakeIt } from '../arranging/attendance';
import { OfferButton } from '../arranging/offer-form';
import { isAhead, needsTime } from '../match/match-state';
import { matchPath } from '../shared/match-path';

/** A staff member of more leagues than this looks at each league's own page. */
const MOST_LEAGUES = 5;

function ToArrange({ match }: { match: MatchDetail }) {
  const slots = openSlots(match, useServerNow(10_000));
  const opponent = opponentOf(match)?.name;
  if (!opponent || !captainsIn(match) || !isAhead(match)) return null;
  if (slots.length > 0) {
    const answer = (
      <Button size="small" variant="primary" href={matchPath(match.tournament, match.number)}>
        {t('arranging.toDo.answerButton')}
      </Button>
    );
    return (
      match.proposal?.by !== match.you.team?.id && (
        <Notice actions={answer}>
          {rich('arranging.toDo.answer', {
            opponent,
            count: slots.length,
            tournament: match.tournament.name,
          })}
        </Notice>
      )
    );
  }
  if (!match.window || match.status !== 'open' || !needsTime(match)) return null;
  return (
    <Notice actions={<OfferButton match={match} size="small" variant="primary" />}>
      {rich('arranging.toDo.offer', { opponent, time: <When at={match.window.closesAt} /> })}
    </Notice>
  );
}

function ToAttend({ match, startsAt }: { match: MatchDetail; startsAt: number }) {
  const { person } = useMe();
  const arrangement = useArrangement(match).data;
  if (
    !arrangement ||
    arrangement.attendance.some((one) => one.startsAt === startsAt && one.person.id === person?.id)
  )
    return null;
  return (
    <Notice actions={<CanYouMakeIt {...{ match, arrangement, startsAt }} />}>
      {rich('arranging.toDo.attend', {
        opponent: opponentOf(match)?.name ?? '',
        time: <When at={startsAt} />,
      })}
    </Notice>
  );
}

function ToSayWhenFree() {
  const { data } = useRoute('GET /me/availability', {});
  if (!data || data.availability?.weekly.length) return null;
  const set = (
    <Button size="small" href="/me/availability">
      {t('arranging.toDo.availabilityButton')}
    </Button>
  );
  return (
    <Notice tone="neutral" actions={set}>
      {t('arranging.toDo.availability')}
    </Notice>
  );
}

function ToDecide({ league }: { league: string }) {
  return useRoute('GET /leagues/:league/week', { params: { league } }).data?.tournaments.map(
    ({ id, name: tournament, decisions, next, matches }) => {
      const way = (href: string, label: string) => (
        <Button size="small" href={href}>
          {label}
        </Button>
      );
      if (decisions.length > 0) {
        return (
          <Notice key={id} actions={way(`/leagues/${league}/week`, t('arranging.toDo.openWeek'))}>
            {rich('arranging.toDo.decisions', { tournament, count: decisions.length })}
          </Notice>
        );
      }
      const isRoundOver = matches.every(({ state }) => state === 'played');
      return (
        !next.automatic &&
        next.step !== 'await-results' &&
        isRoundOver && (
          <Notice key={id} actions={way(`/tournaments/${id}`, t('arranging.toDo.openTournament'))}>
            {rich('arranging.toDo.step', { tournament, step: next.text })}
          </Notice>
        )
      );
    },
  );
}

/** Each line renders only while it is owed, the most pressing first. */
export function ToDos({ mine: { upcoming } }: { mine: MyMatches }) {
  const { person } = useMe();
  const now = useServerNow(10_000);
  const organised =
    person?.grants.flatMap(({ role, league }) => (role === 'organiser' && league) || []) ?? [];
  const agreed = upcoming.find((match) => match.window && (match.startsAt ?? 0) > now && !captainsIn(match));
  return (
    <>
      {upcoming.map((match) => (
        <ToArrange key={`${match.tournament.id} ${match.number}`} match={match} />
      ))}
      {organised.slice(-MOST_LEAGUES).map((league) => (
        <ToDecide key={league} league={league} />
      ))}
      {agreed?.startsAt && <ToAttend match={agreed} startsAt={agreed.startsAt} />}
      {upcoming.some(({ window }) => window) && <ToSayWhenFree />}
    </>
  );
}
