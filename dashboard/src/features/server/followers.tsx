import type { FollowerReport, ServerStatus } from '@tradecraft/contracts';
import { RefreshCw } from 'lucide-react';
import { reload, request } from '../../api';
import { t } from '../../i18n';
import {
  Badge,
  Button,
  confirm,
  More,
  Notice,
  Section,
  Row,
  Table,
  toast,
  useAction,
  type Column,
} from '../../ui';
import styles from './server.module.css';

/** Events are handled in batches, so a few always wait while games go on. */
const ORDINARY_LAG = 100;

const TONES = {
  held: 'danger',
  halted: 'danger',
  rebuilding: 'brass',
  behind: 'brass',
  current: 'good',
} as const;

function stateOf({ heldStreams, halt, rebuild, lag }: FollowerReport): keyof typeof TONES {
  if (heldStreams > 0) return 'held';
  if (halt) return 'halted';
  if (rebuild) return 'rebuilding';
  return lag > ORDINARY_LAG ? 'behind' : 'current';
}

const columns = (): Column<FollowerReport>[] => [
  { header: t('server.followers.name'), cell: ({ name }) => name },
  {
    header: t('server.followers.state'),
    cell: (follower) => (
      <Badge tone={TONES[stateOf(follower)]}>{t(`server.followers.states.${stateOf(follower)}`)}</Badge>
    ),
  },
  { header: t('server.followers.lag'), numeric: true, cell: ({ lag }) => t('server.number', { value: lag }) },
];

export function Followers({ status: { followers, events: head } }: { status: ServerStatus }) {
  const title = t('server.followers.title');
  const rebuilds = followers.flatMap(({ name, rebuild }) => (rebuild ? [{ name, ...rebuild }] : []));
  const rebuild = useAction(async () => {
    const warning = {
      title: t('server.rebuild.question'),
      body: t('server.rebuild.explanation'),
      action: t('server.rebuild.confirm'),
    };
    if (!(await confirm(warning))) return;
    await request('POST /admin/server/rebuild');
    toast(t('server.rebuild.started'));
    await reload('GET /admin/server');
  });
  const isBusy = rebuild.busy || rebuilds.some(({ halt }) => !halt);
  const troubled = followers.filter((follower) => stateOf(follower) !== 'current');
  return (
    <Section title={title}>
      {rebuilds.length > 0 && (
        <Notice>
          {rebuilds.map(({ name, position }) => (
            <label key={name} className={styles.progress}>
              {t('server.rebuild.progress', { name, position, head })}
              <progress max={Math.max(1, head)} value={position} />
            </label>
          ))}
        </Notice>
      )}
      {troubled.length === 0 ? (
        <p>{t('server.followers.allCurrent')}</p>
      ) : (
        <Table
          caption={t('server.followers.troubled')}
          columns={columns()}
          rows={troubled}
          rowKey={({ name }) => name}
        />
      )}
      <More title={t('server.followers.all')}>
        <p className="muted">{t('server.followers.lead')}</p>
        <Table caption={title} columns={columns()} rows={followers} rowKey={({ name }) => name} />
        <Row>
          <Button icon={<RefreshCw />} busy={isBusy} onClick={() => rebuild.run()}>
            {t('server.rebuild.button')}
          </Button>
        </Row>
      </More>
    </Section>
  );
}
