import { type LeagueView, matcher, type PoolMember } from '@tradecraft/contracts';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import {
  ActionButton,
  Badge,
  Button,
  EmptyState,
  Loaded,
  Row,
  toast,
  Toolbar,
  useSearchField,
} from '../../../ui';
import { KeepYourPlace } from '../../account/keep-your-place';
import { changeRoster, isWaiting } from '../roster/roster-changes';
import { useIsLocked } from '../roster/roster-rules';
import { Item, ItemList } from '../shared/item-list';
import { requestAndReload } from '../shared/live';
import { OwnEntry } from './own-entry';

const SEARCH_FROM = 10;

interface MemberProps {
  league: LeagueView;
  member: PoolMember;
  /** The reader's team has asked them already. */
  isOffered: boolean;
}

function Buttons({ league, member: { id: person, name, wish, approved }, isOffered }: MemberProps) {
  const { organiser, moderator, team } = league.you;
  const params = { league: league.id, person };
  const mayRecruit = !useIsLocked(league) && approved && wish !== 'substitute' && !isOffered;
  return (
    <>
      {team?.role === 'captain' && mayRecruit && (
        <ActionButton
          size="small"
          variant="primary"
          aria-label={t('clubs.pool.recruitNamed', { name })}
          action={async () => {
            await changeRoster(league.id, team.id, { kind: 'recruit', person });
            toast(t('clubs.pool.offerSent', { name }));
          }}
        >
          {t('clubs.pool.recruit')}
        </ActionButton>
      )}
      {organiser && !approved && (
        <ActionButton
          size="small"
          variant="primary"
          aria-label={t('clubs.pool.approveNamed', { name })}
          action={() => requestAndReload('POST /leagues/:league/pool/:person/approval', { params })}
        >
          {t('clubs.pool.approve')}
        </ActionButton>
      )}
      {moderator && (
        <Button size="small" variant="quiet" href={`/desk/file?person=${person}&league=${league.id}`}>
          {t('conduct.reports.openFile')}
        </Button>
      )}
      {organiser && (
        <ActionButton
          size="small"
          aria-label={t('clubs.pool.removeNamed', { name })}
          action={() => requestAndReload('DELETE /leagues/:league/pool/:person', { params })}
          warning={{
            title: t('clubs.pool.removeQuestion', { name }),
            body: t('clubs.pool.removeWarning'),
            action: t('clubs.pool.remove'),
            danger: true,
          }}
        >
          {t('clubs.pool.remove')}
        </ActionButton>
      )}
    </>
  );
}

function Members({ league, members }: { league: LeagueView; members: PoolMember[] }) {
  const { team } = league.you;
  const [q, searchField] = useSearchField(t('clubs.pool.search'));
  const address = team && { params: { league: league.id, team: team.id } };
  const offers =
    useRoute('GET /leagues/:league/teams/:team/roster', address).data?.changes.filter(isWaiting) ?? [];
  if (members.length === 0)
    return <EmptyState title={t('clubs.pool.empty')}>{t('clubs.pool.emptyHelp')}</EmptyState>;

  const shown = members
    .filter(({ name, note }) => matcher(q)(name, note))
    .sort((one, other) => Number(one.approved) - Number(other.approved));
  return (
    <>
      {members.length >= SEARCH_FROM && <Toolbar>{searchField}</Toolbar>}
      <ItemList>
        {shown.length === 0 && <Item>{t('leagues.searchHelp')}</Item>}
        {shown.map((member) => {
          const isOffered = offers.some(({ person }) => person === member.id);
          return (
            <Item key={member.id} actions={<Buttons {...{ league, member, isOffered }} />}>
              <Row>
                <b>
                  <bdi>{member.name}</bdi>
                </b>
                <Badge>{t(`clubs.pool.wish.${member.wish}.badge`)}</Badge>
                {isOffered && <Badge tone="brass">{t('clubs.pool.offered')}</Badge>}
                {!member.approved && <Badge tone="brass">{t('clubs.pool.awaitsApproval')}</Badge>}
              </Row>
              {member.note && (
                <p className="muted" dir="auto">
                  {member.note}
                </p>
              )}
            </Item>
          );
        })}
      </ItemList>
    </>
  );
}

export function Pool({ league }: { league: LeagueView }) {
  const { you, rosterRules } = league;
  const params = { league: league.id };
  return (
    <Loaded query={useRoute('GET /leagues/:league/pool', { params })}>
      {({ size, yours, members }) => (
        <>
          <p className="muted">
            {t('clubs.pool.lead')} {t('clubs.pool.size', { count: size })}{' '}
            {!rosterRules.pool && t('clubs.pool.closed')}
          </p>
          {(yours !== null || (rosterRules.pool && !you.team && !you.moderator)) && (
            <OwnEntry
              league={league.id}
              yours={yours}
              send={(body) => requestAndReload('PUT /leagues/:league/pool', { params, body })}
            />
          )}
          {yours && <KeepYourPlace page={`/leagues/${league.id}?tab=pool`} />}
          {members && <Members league={league} members={members} />}
        </>
      )}
    </Loaded>
  );
}
