'use client';
import type { LeagueView, SeasonDraft, SeasonView } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Form, LoadedPage, Page, Panel, toast, usePathSegment } from '../../ui';
import { useLeagueOfPage } from '../leagues/shared/live';
import { captains, LeagueLink } from '../leagues/shared/parts';
import { DraftDivisions, type DraftProps } from './draft-divisions';
import { changeSeason, DraftTools } from './draft-tools';
import { SeasonNaming } from './season-form';
import { Divisions } from './season-list';
import { SeasonQuestion } from './season-question';

function leadOf({ follows }: SeasonDraft): string {
  if (!follows) return t('seasons.draft.lead');
  return t(follows.isOver ? 'seasons.draft.leadAfter' : 'seasons.draft.leadWhileRunning', {
    season: follows.name,
  });
}

function Draft(props: DraftProps) {
  const { league, season, draft } = props;
  const own = draft.teams.find(({ id }) => captains(league.you, id));
  return (
    <>
      {league.you.organiser && <DraftTools {...props} />}
      {own && draft.follows && (
        <SeasonQuestion league={league} season={season} team={own} plays={own.plays} />
      )}
      <DraftDivisions {...props} />
    </>
  );
}

function Started({ league, season }: { league: LeagueView; season: SeasonView }) {
  const [naming, setNaming] = useState({ name: season.name, promoted: season.promoted });
  return (
    <>
      <Divisions season={season} />
      {league.you.organiser && (
        <Panel>
          <Form
            submit={t('seasons.form.save')}
            onSubmit={() =>
              changeSeason({ league, season }, naming).then(() => toast(t('seasons.form.saved')))
            }
          >
            <SeasonNaming
              {...naming}
              hasDivisions={season.divisions.length > 1}
              onChange={(changes) => setNaming({ ...naming, ...changes })}
            />
          </Form>
        </Panel>
      )}
    </>
  );
}

function Season({ league }: { league: LeagueView }) {
  const id = usePathSegment(3);
  const query = useRoute(
    'GET /leagues/:league/seasons/:season',
    id ? { params: { league: league.id, season: id } } : null,
  );
  return (
    <LoadedPage narrow title={t('seasons.draft.season')} query={query}>
      {(season) => (
        <Page
          eyebrow={<LeagueLink league={league} />}
          title={season.name}
          lead={season.draft && leadOf(season.draft)}
        >
          {season.draft ? (
            <Draft {...{ league, season }} draft={season.draft} />
          ) : (
            <Started {...{ league, season }} />
          )}
        </Page>
      )}
    </LoadedPage>
  );
}

export function SeasonScreen() {
  return (
    <LoadedPage narrow title={t('seasons.draft.season')} query={useLeagueOfPage()}>
      {(league) => <Season league={league} />}
    </LoadedPage>
  );
}
