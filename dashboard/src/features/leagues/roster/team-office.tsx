import { type LeagueTeam, type LeagueView, LIMITS } from '@tradecraft/contracts';
import { Link2, UserPlus, UserSearch } from 'lucide-react';
import { useRoute } from '../../../api';
import { rich, t } from '../../../i18n';
import {
  ActionButton,
  Button,
  DialogButton,
  Field,
  Form,
  LocalTime,
  Notice,
  Panel,
  Row,
  Section,
} from '../../../ui';
import { requestAndReload } from '../shared/live';
import { captains, SharedLink } from '../shared/parts';
import { changeRoster, RosterChanges } from './roster-changes';
import { useIsLocked } from './roster-rules';

interface OfficeProps {
  league: LeagueView;
  team: LeagueTeam;
}

function InvitationLink({ league, team, path }: OfficeProps & { path: string }) {
  const params = { league: league.id, team: team.id };
  const warningOf = (title: string, action: string) => ({ title, action, body: t('clubs.team.linkStops') });
  return (
    <Panel>
      <SharedLink label={t('clubs.team.invitationLink')} path={path} />
      <Row>
        <ActionButton
          size="small"
          action={() => requestAndReload('PUT /leagues/:league/teams/:team/invitation', { params })}
          warning={warningOf(t('clubs.team.replaceQuestion'), t('clubs.team.replaceLink'))}
        >
          {t('clubs.team.replaceLink')}
        </ActionButton>
        <ActionButton
          size="small"
          action={() => requestAndReload('DELETE /leagues/:league/teams/:team/invitation', { params })}
          warning={warningOf(t('clubs.team.closeQuestion'), t('clubs.team.closeLink'))}
        >
          {t('clubs.team.closeLink')}
        </ActionButton>
      </Row>
    </Panel>
  );
}

function Recruiting({ league, team, path }: OfficeProps & { path: string | null }) {
  const params = { league: league.id, team: team.id };
  return (
    <Section title={t('clubs.team.grow')} lead={t('clubs.team.growLead')}>
      {path && <InvitationLink {...{ league, team, path }} />}
      <Row>
        {!path && (
          <ActionButton
            variant="primary"
            icon={<Link2 />}
            action={() => requestAndReload('PUT /leagues/:league/teams/:team/invitation', { params })}
          >
            {t('clubs.team.invite')}
          </ActionButton>
        )}
        {league.rosterRules.pool && captains(league.you, team.id) && (
          <Button icon={<UserSearch />} href={`/leagues/${league.id}?tab=pool`}>
            {t('clubs.team.recruit')}
          </Button>
        )}
        {!league.you.organiser && (
          <DialogButton
            icon={<UserPlus />}
            heading={t('clubs.team.addHeading')}
            content={(close) => (
              <Form
                submit={t('clubs.team.add')}
                onSubmit={(value) =>
                  changeRoster(league.id, team.id, { kind: 'add', name: value('name') }).then(close)
                }
              >
                <Field
                  name="name"
                  label={t('clubs.team.name')}
                  hint={t('clubs.team.nameHint')}
                  required
                  dir="auto"
                  maxLength={LIMITS.nameLength}
                />
              </Form>
            )}
          >
            {t('clubs.team.addByName')}
          </DialogButton>
        )}
      </Row>
    </Section>
  );
}

/** What the roster rules mean for this team just now. */
export function RosterNotice({ league, team }: OfficeProps) {
  const isLocked = useIsLocked(league);
  const { locksAt, approval } = league.rosterRules;
  if (league.you.team?.id !== team.id || (locksAt === null && !approval)) return null;
  return (
    <Notice tone={isLocked ? 'brass' : 'neutral'}>
      {locksAt !== null &&
        rich(isLocked ? 'clubs.team.locked' : 'clubs.team.locksOn', {
          time: <LocalTime at={locksAt} />,
        })}{' '}
      {approval && !isLocked && t('clubs.team.needsApproval')}
    </Notice>
  );
}

/** The ways in which a team grows, and what has changed in it. For its players and the organisers. */
export function TeamOffice({ league, team }: OfficeProps) {
  const { you } = league;
  const isLocked = useIsLocked(league);
  const address =
    you.organiser || you.team?.id === team.id ? { params: { league: league.id, team: team.id } } : null;
  const roster = useRoute('GET /leagues/:league/teams/:team/roster', address).data;
  if (!roster) return null;
  return (
    <>
      {(you.organiser || captains(you, team.id)) && !isLocked && (
        <Recruiting league={league} team={team} path={roster.invitePath} />
      )}
      <RosterChanges league={league} changes={roster.changes} />
    </>
  );
}
