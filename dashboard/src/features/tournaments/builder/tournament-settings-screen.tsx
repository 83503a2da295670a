'use client';
import type { LeagueView, TournamentView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { api, refresh } from '../../../api';
import { ActionButton, Form, Link, Loaded, LoadedPage, Page, Panel, Row, Section } from '../../../ui';
import { NamingFields } from '../../leagues/league/league-form';
import { useLive } from '../../leagues/shared/live';
import { NotOrganiser } from '../../leagues/shared/organiser-page';
import { sendOrder, useTournamentOfPage } from '../shared/live';
import { PlanEditor } from './plan-editor';

const TITLE = 'Tournament settings';

function Settings({ tournament }: { tournament: TournamentView }) {
  const router = useRouter();
  const { id, status, stages, entrants } = tournament;
  const home = `/tournaments/${id}`;
  const league = useLive<LeagueView>(`/leagues/${tournament.league.id}`);
  // Only what was edited is sent, so that a new name can't undo another organiser's change to the plan.
  const [edits, setEdits] = useState({});
  const { name, description, plan, rules } = { ...tournament, rules: tournament.ruleChanges, ...edits };
  const change = (changes: object) => setEdits({ ...edits, ...changes });

  async function save() {
    await api.patch(home, edits);
    await refresh(home);
    router.push(home);
  }

  return (
    <Page
      title={TITLE}
      eyebrow={<Link href={home}>{tournament.name}</Link>}
      lead={
        status === 'running' &&
        'A stage that has begun keeps its format. New rules hold for games dealt from now on.'
      }
    >
      <Loaded query={league}>
        {(loaded) => (
          <Form submit="Save the settings" onSubmit={save}>
            <Panel>
              <NamingFields {...{ name, description }} onChange={change} />
            </Panel>
            <PlanEditor
              {...{ plan, rules }}
              league={loaded}
              teams={entrants}
              stagesBegun={stages.filter((stage) => stage.status !== 'upcoming').length}
              onChange={change}
            />
          </Form>
        )}
      </Loaded>
      {(status === 'upcoming' || status === 'running') && (
        <Section title="Call it off">
          <Row>
            <ActionButton
              variant="danger"
              action={() => sendOrder(id, { type: 'cancel' }).then(() => router.push(home))}
              warning={{
                title: `Cancel ${tournament.name}?`,
                body: 'Games under way are called off and no more are dealt. Results and replays stay. This can’t be undone.',
                action: 'Cancel the tournament',
                danger: true,
              }}
            >
              Cancel the tournament
            </ActionButton>
          </Row>
        </Section>
      )}
    </Page>
  );
}

export function TournamentSettingsScreen() {
  return (
    <LoadedPage narrow title={TITLE} query={useTournamentOfPage()}>
      {(tournament) =>
        tournament.you.organiser ? (
          <Settings tournament={tournament} />
        ) : (
          <NotOrganiser title={TITLE} back={`/tournaments/${tournament.id}`} />
        )
      }
    </LoadedPage>
  );
}
