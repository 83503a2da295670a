'use client';
import type { TournamentPlan, TournamentView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { reload, request, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { ActionButton, Form, Link, Loaded, LoadedPage, Page, Panel, Row, Section } from '../../../ui';
import { NamingFields } from '../../leagues/league/league-form';
import { NotOrganiser } from '../../leagues/shared/organiser-page';
import { sendOrder, useTournamentOfPage } from '../shared/live';
import { PlanEditor } from './plan-editor';
import { RoundMoves } from './round-moves';

const timesOf = ({ stages, breaks }: TournamentPlan) =>
  JSON.stringify([stages.map(({ schedule }) => schedule), breaks]);

function Settings({ tournament }: { tournament: TournamentView }) {
  const router = useRouter();
  const { id, status, stages, entrants } = tournament;
  const home = `/tournaments/${id}`;
  const league = useRoute('GET /leagues/:league', { params: { league: tournament.league.id } });
  // Only what was edited is sent, so that a new name can't undo another organiser's change to the plan.
  const [edits, setEdits] = useState({});
  const { name, description, plan, rules } = { ...tournament, rules: tournament.ruleChanges, ...edits };
  const change = (changes: object) => setEdits({ ...edits, ...changes });

  async function save() {
    await request('PATCH /tournaments/:id', { params: { id }, body: edits });
    await reload('GET /tournaments/:id', { params: { id } });
    router.push(home);
  }

  async function remove() {
    const params = { league: tournament.league.id };
    await request('DELETE /tournaments/:id', { params: { id } });
    router.replace(`/leagues/${params.league}`);
    await reload('GET /leagues/:league', { params });
  }

  return (
    <Page
      title={t('builder.settings.title')}
      eyebrow={<Link href={home}>{tournament.name}</Link>}
      lead={status === 'running' && t('builder.settings.runningLead')}
    >
      {status !== 'cancelled' && (
        <Loaded query={league}>
          {(loaded) => (
            <Form submit={t('builder.settings.saveSettings')} onSubmit={save}>
              <Panel>
                <NamingFields {...{ name, description }} onChange={change} />
              </Panel>
              <PlanEditor
                {...{ plan, rules }}
                league={loaded}
                teams={entrants}
                stagesBegun={stages.filter((stage) => stage.status !== 'upcoming').length}
                drawnUntil={Math.max(
                  0,
                  ...stages.flatMap(({ rounds }) => rounds.map(({ startsAt }) => startsAt ?? 0)),
                )}
                onChange={change}
              />
              {status === 'running' && timesOf(plan) !== timesOf(tournament.plan) && (
                <RoundMoves tournament={tournament} plan={plan} />
              )}
            </Form>
          )}
        </Loaded>
      )}
      {(status === 'upcoming' || status === 'running') && (
        <Section title={t('builder.settings.cancelTournament')}>
          <Row>
            <ActionButton
              variant="danger"
              action={() => sendOrder(id, { type: 'cancel' }).then(() => router.push(home))}
              warning={{
                title: t('builder.settings.cancelQuestion', { tournament: tournament.name }),
                body: t('builder.settings.cancelTournamentWarning'),
                action: t('builder.settings.cancelTournament'),
                danger: true,
              }}
            >
              {t('builder.settings.cancelTournament')}
            </ActionButton>
          </Row>
        </Section>
      )}
      {stages.every((stage) => stage.status === 'upcoming') && (
        <Section title={t('builder.settings.deleteTournament')}>
          <p className="muted">{t('builder.settings.deleteHelp')}</p>
          <Row>
            <ActionButton
              variant="danger"
              action={remove}
              warning={{
                title: t('builder.settings.deleteQuestion', { tournament: tournament.name }),
                body: t('builder.settings.deleteWarning'),
                action: t('builder.settings.deleteTournament'),
                danger: true,
              }}
            >
              {t('builder.settings.deleteTournament')}
            </ActionButton>
          </Row>
        </Section>
      )}
    </Page>
  );
}

export function TournamentSettingsScreen() {
  return (
    <LoadedPage narrow title={t('builder.settings.title')} query={useTournamentOfPage()}>
      {(tournament) =>
        tournament.you.organiser ? (
          <Settings tournament={tournament} />
        ) : (
          <NotOrganiser title={t('builder.settings.title')} back={`/tournaments/${tournament.id}`} />
        )
      }
    </LoadedPage>
  );
}
