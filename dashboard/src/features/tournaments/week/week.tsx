import { LEAGUE_LIMITS, type LeagueViewer, type TournamentWeek, WEEK_STATES } from '@tradecraft/contracts';
import { BellRing } from 'lucide-react';
import { reload, useServerNow } from '../../../api';
import { isolated, listOf, rich, t } from '../../../i18n';
import { ActionButton, Badge, LocalTime, Row, Stack, toast, type Tone } from '../../../ui';
import { ExtendButton } from '../arranging/extend-button';
import { MatchRow, MatchRows } from '../match/match-row';
import { sendOrder } from '../shared/live';

type Entry = TournamentWeek['matches'][number];

const TONES: Record<Entry['state'], Tone> = {
  disputed: 'danger',
  unarranged: 'brass',
  offered: 'brass',
  agreed: 'good',
  playing: 'good',
  played: 'neutral',
};

const noteOf = ({ silent, remindedAt }: Entry) =>
  silent.length > 0 && (
    <>
      {t('arranging.week.silent', { teams: listOf(silent.map(({ name }) => isolated(name))) })}
      {remindedAt && (
        <> · {rich('arranging.week.reminded', { time: <LocalTime at={remindedAt} format="relative" /> })}</>
      )}
    </>
  );

interface WeekProps {
  league: { id: string; timeZone: string };
  week: TournamentWeek;
  you: LeagueViewer;
}

/** One tournament's open matches, by how far each has got. */
export function Week({ league, week, you }: WeekProps) {
  const waiting = week.matches.filter(({ silent }) => silent.length > 0);
  const now = useServerNow(10_000);
  const due = waiting.filter(({ remindedAt }) => (remindedAt ?? 0) + LEAGUE_LIMITS.betweenRemindersMs <= now);
  const groups = WEEK_STATES.map((state) => ({
    state,
    entries: week.matches.filter((entry) => entry.state === state),
  }));

  async function remind() {
    await sendOrder(week.id, { type: 'remind', matches: due.map(({ match }) => match.number) });
    await reload('GET /leagues/:league/week', { params: { league: league.id } });
    toast(t('arranging.week.remindedAll'));
  }

  if (week.matches.length === 0) return <p className="muted">{t('arranging.week.noRound')}</p>;
  return (
    <>
      {you.organiser && waiting.length > 0 && (
        <Row>
          {due.length > 0 ? (
            <ActionButton variant="primary" icon={<BellRing />} action={remind}>
              {t('arranging.week.remind', {
                count: new Set(due.flatMap(({ silent }) => silent.map(({ id }) => id))).size,
              })}
            </ActionButton>
          ) : (
            <p className="muted">{t('arranging.week.remindedLately')}</p>
          )}
          <ExtendButton tournament={week} league={league} matches={waiting.map(({ match }) => match)} />
        </Row>
      )}
      {groups.map(({ state, entries }) => {
        const title = t('arranging.week.group', {
          state: t(`arranging.week.state.${state}`),
          count: entries.length,
        });
        return (
          entries.length > 0 && (
            <Stack key={state} gap={2} role="group" aria-label={title}>
              <Badge tone={TONES[state]}>{title}</Badge>
              <MatchRows>
                {entries.map((entry) => (
                  <MatchRow
                    key={entry.match.number}
                    tournament={week}
                    match={entry.match}
                    label={entry.match.title}
                    note={noteOf(entry)}
                  />
                ))}
              </MatchRows>
            </Stack>
          )
        );
      })}
    </>
  );
}
