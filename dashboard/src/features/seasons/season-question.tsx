import type { TeamRef } from '@tradecraft/contracts';
import { reload } from '../../api';
import { rich, t } from '../../i18n';
import { ActionButton, Link, Notice } from '../../ui';
import { requestAndReload } from '../leagues/shared/live';

interface SeasonQuestionProps {
  league: { id: string };
  season: { id: string; name: string };
  team: TeamRef;
  /** The answer so far. */
  plays?: boolean | null;
}

export const seasonPath = (league: { id: string }, season: { id: string }) =>
  `/leagues/${league.id}/seasons/${season.id}`;

/** For a captain, who can change the answer until the season starts. */
export function SeasonQuestion({ league, season, team, plays = null }: SeasonQuestionProps) {
  const params = { league: league.id, season: season.id, team: team.id };
  const answer = (yes: boolean) => async () => {
    await requestAndReload('PUT /leagues/:league/seasons/:season/teams/:team/answer', {
      params,
      body: { plays: yes },
    });
    await reload('GET /me/requests');
  };
  const said = plays ? 'saidYes' : 'saidNo';
  return (
    <Notice
      tone={plays ? 'good' : 'brass'}
      actions={
        <>
          {plays !== true && (
            <ActionButton size="small" variant="primary" action={answer(true)}>
              {t('seasons.draft.yes')}
            </ActionButton>
          )}
          {plays !== false && (
            <ActionButton size="small" action={answer(false)}>
              {t('seasons.draft.no')}
            </ActionButton>
          )}
        </>
      }
    >
      {rich(`seasons.draft.${plays === null ? 'question' : said}`, {
        team: team.name,
        season: <Link href={seasonPath(league, season)}>{season.name}</Link>,
      })}
    </Notice>
  );
}
