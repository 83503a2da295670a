'use client';
import type { ModerationFigures } from '@tradecraft/contracts';
import { type CSSProperties, Fragment, useState } from 'react';
import { useMe, useRoute, withSearch } from '../../../api';
import { t } from '../../../i18n';
import {
  EmptyState,
  formatDuration,
  Grid,
  Link,
  Loaded,
  Panel,
  Section,
  Segmented,
  Table,
  type Tone,
} from '../../../ui';
import { DeskPage } from '../desk/desk-page';
import styles from './figures.module.css';

const PERIODS = ['7', '30', '365'] as const;
const OUTCOMES = ['heard', 'conceded', 'protested', 'unheard'] as const;
const BACKLOGS = { missed: '/desk/missed', appeals: '/desk', reports: '/desk/reports' };

function Figure({
  title,
  value = '–',
  tone,
  text,
}: {
  title: string;
  value?: string;
  tone?: Tone;
  text: string;
}) {
  return (
    <Panel gap={1}>
      <h2 className="stamp muted">{title}</h2>
      <p className={styles.figure} data-tone={tone}>
        {value}
      </p>
      <p className="muted">{text}</p>
    </Panel>
  );
}

function Bars({ rows }: { rows: [label: string, count: number][] }) {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  return (
    <dl className={styles.bars}>
      {rows.map(([label, count]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd style={{ '--share': count / most } as CSSProperties}>{count}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Figures({ league, figures }: { league: string; figures: ModerationFigures }) {
  const { challenges, heardInTime, wait, backlog, broken } = figures;
  const { heard, protested, unheard } = challenges;
  const overdue = Object.values(backlog).reduce((sum, each) => sum + each.overdue, 0);
  return (
    <>
      <Grid min="19rem" gap={5}>
        <Figure
          title={t('duty.figures.heard')}
          value={heardInTime === null ? undefined : t('duty.figures.share', { share: heardInTime })}
          text={
            heardInTime === null
              ? t('duty.figures.none')
              : t('duty.figures.heardText', { heard, all: heard + protested + unheard })
          }
        />
        <Figure
          title={t('duty.figures.wait')}
          value={wait ? formatDuration(wait.median) : undefined}
          text={
            wait
              ? t('duty.figures.waitText', { longest: formatDuration(wait.longest) })
              : t('duty.figures.noWait')
          }
        />
        <Figure
          title={t('duty.figures.overdue')}
          value={String(overdue)}
          tone={overdue > 0 ? 'danger' : undefined}
          text={t('duty.figures.overdueText')}
        />
      </Grid>
      <Grid min="19rem" gap={5}>
        <Section title={t('duty.figures.outcomes')}>
          <Bars
            rows={OUTCOMES.map((outcome) => [t(`duty.figures.outcome.${outcome}`), challenges[outcome]])}
          />
        </Section>
        <Section title={t('duty.figures.broken')}>
          {broken.length > 0 ? (
            <Bars rows={broken.map(({ rule, count }) => [t(`term.clueRule.${rule}.title`), count])} />
          ) : (
            <p className="muted">{t('duty.figures.noneBroken')}</p>
          )}
        </Section>
        <Section title={t('duty.figures.backlog')}>
          <Table
            caption={t('duty.figures.backlog')}
            rows={['missed', 'appeals', 'reports'] as const}
            rowKey={(kind) => kind}
            columns={[
              {
                header: t('duty.figures.what'),
                cell: (kind) => (
                  <Link href={withSearch(BACKLOGS[kind], { league })}>{t(`duty.figures.kind.${kind}`)}</Link>
                ),
              },
              { header: t('duty.figures.waiting'), numeric: true, cell: (kind) => backlog[kind].waiting },
              { header: t('duty.figures.overdue'), numeric: true, cell: (kind) => backlog[kind].overdue },
            ]}
          />
        </Section>
      </Grid>
    </>
  );
}

function OfLeague({ chosen }: { chosen: string | null }) {
  const [days, setDays] = useState<(typeof PERIODS)[number]>('30');
  const own = useMe().person?.grants.filter(({ role }) => role === 'organiser') ?? [];
  const league = chosen ?? (own.length === 1 ? own[0]?.league : null);
  const query = useRoute(
    'GET /moderation-figures',
    league ? { query: { league, days: Number(days) } } : null,
    'cases',
  );
  if (!league)
    return <EmptyState title={t('duty.figures.noLeague')}>{t('duty.figures.noLeagueText')}</EmptyState>;
  return (
    <>
      <Segmented
        label={t('duty.figures.period')}
        options={PERIODS.map((value) => ({ value, label: t('duty.figures.days', { days: Number(value) }) }))}
        value={days}
        onChange={setDays}
      />
      <Loaded query={query}>{(figures) => <Figures league={league} figures={figures} />}</Loaded>
    </>
  );
}

export function FiguresScreen() {
  return <DeskPage lead={t('duty.figures.lead')}>{(league) => <OfLeague chosen={league} />}</DeskPage>;
}
