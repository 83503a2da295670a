import type { LeagueView, NewRosterChange, RosterChangeView } from '@tradecraft/contracts';
import { useMe, useRoute } from '../../../api';
import { rich, t } from '../../../i18n';
import { ActionButton, Badge, LocalTime, Row, Section, toast, type Tone } from '../../../ui';
import { Item, ItemList } from '../shared/item-list';
import { requestAndReload } from '../shared/live';
import { captains, TeamLink } from '../shared/parts';

const TONES: Partial<Record<RosterChangeView['status'], Tone>> = {
  offered: 'brass',
  pending: 'brass',
  made: 'good',
};

export const isWaiting = ({ status }: RosterChangeView) => status === 'offered' || status === 'pending';

export async function changeRoster(league: string, team: string, body: NewRosterChange) {
  const { status } = await requestAndReload('POST /leagues/:league/teams/:team/roster-changes', {
    params: { league, team },
    body,
  });
  if (status === 'pending') toast(t('clubs.team.sentForApproval'));
}

function Buttons({ league: { id, you }, change }: { league: LeagueView; change: RosterChangeView }) {
  const { person } = useMe();
  const params = { league: id, change: change.id };
  const decide = (approve: boolean) => () =>
    requestAndReload('POST /leagues/:league/roster-changes/:change/decision', { params, body: { approve } });
  if (you.organiser && change.status === 'pending') {
    return (
      <>
        <ActionButton size="small" variant="primary" action={decide(true)}>
          {t('clubs.changes.approve')}
        </ActionButton>
        <ActionButton size="small" action={decide(false)}>
          {t('clubs.changes.decline')}
        </ActionButton>
      </>
    );
  }
  return (
    (you.organiser || captains(you, change.team.id) || change.person === person?.id) && (
      <ActionButton
        size="small"
        action={() => requestAndReload('DELETE /leagues/:league/roster-changes/:change', { params })}
      >
        {t('clubs.changes.withdraw')}
      </ActionButton>
    )
  );
}

interface RosterChangesProps {
  league: LeagueView;
  changes: RosterChangeView[];
  /** They are of several teams, and all wait for the reader. */
  toApprove?: boolean;
}

export function RosterChanges({ league, changes, toApprove }: RosterChangesProps) {
  if (changes.length === 0) return null;
  return (
    <Section title={t(toApprove ? 'clubs.changes.waiting' : 'clubs.changes.title')}>
      <ItemList>
        {changes.map((change) => (
          <Item key={change.id} actions={isWaiting(change) && <Buttons league={league} change={change} />}>
            <p>{rich(`clubs.changes.${change.kind}`, { name: change.name })}</p>
            <Row>
              {toApprove ? (
                <TeamLink team={change.team} />
              ) : (
                <Badge tone={TONES[change.status]}>{t(`clubs.changes.status.${change.status}`)}</Badge>
              )}
              <small className="muted">
                <LocalTime at={change.createdAt} format="relative" />
              </small>
            </Row>
          </Item>
        ))}
      </ItemList>
    </Section>
  );
}

export function ChangesToApprove({ league }: { league: LeagueView }) {
  const address = league.awaitingApproval?.rosterChanges ? { params: { league: league.id } } : null;
  const changes = useRoute('GET /leagues/:league/roster-changes', address).data?.items ?? [];
  return <RosterChanges league={league} changes={changes} toApprove />;
}
