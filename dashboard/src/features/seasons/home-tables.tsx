import type { HomeTable, LeagueHome } from '@tradecraft/contracts';
import { ArrowDown, ArrowUp, Check } from 'lucide-react';
import { figure, listOf, rich, t } from '../../i18n';
import { Button, Link, More, Row, Section, Stack, Table } from '../../ui';
import { TeamLink } from '../leagues/shared/parts';
import styles from './seasons.module.css';

type Featured = LeagueHome['tournaments'][number];
type Zone = NonNullable<HomeTable['rows'][number]['zone']>;

const ICONS = { advances: Check, promotion: ArrowUp, relegation: ArrowDown };

function ZoneMark({ zone, isNamed }: { zone: Zone; isNamed?: boolean }) {
  const Icon = ICONS[zone];
  return (
    <span className={styles.zone} data-tone={zone === 'relegation' ? 'danger' : 'good'}>
      <Icon />{' '}
      <span className={isNamed ? undefined : 'visually-hidden'}>{t(`seasons.home.zone.${zone}`)}</span>
    </span>
  );
}

function GroupTable({ tournament, table, mine }: { tournament: Featured; table: HomeTable; mine?: string }) {
  const isMixer = tournament.formats.includes('mixer');
  return (
    <Stack gap={2}>
      {table.name && <h3>{table.name}</h3>}
      <Table
        caption={t('seasons.home.table', { name: table.name ?? tournament.name })}
        rows={table.rows}
        rowKey={({ team }) => team.id}
        highlight={({ team }) => team.id === mine}
        columns={[
          {
            header: isMixer ? t('seasons.home.player') : t('seasons.home.team'),
            cell: ({ rank, team, zone, played }) => (
              <span className={styles.team}>
                <span className={styles.rank}>{rank}</span>{' '}
                {isMixer ? <bdi>{team.name}</bdi> : <TeamLink team={team} />}{' '}
                {zone && played > 0 && <ZoneMark zone={zone} />}
              </span>
            ),
          },
          { header: t('seasons.home.played'), numeric: true, cell: ({ played }) => played },
          { header: t('seasons.home.wins'), numeric: true, optional: true, cell: ({ wins }) => wins },
          { header: t('seasons.home.points'), numeric: true, cell: ({ points }) => <b>{figure(points)}</b> },
        ]}
      />
      {table.teams > table.rows.length && (
        <Link href={`/tournaments/${tournament.id}?tab=standings`}>
          {t(isMixer ? 'seasons.home.morePlayers' : 'seasons.home.moreTeams', { count: table.teams })}
        </Link>
      )}
    </Stack>
  );
}

/** A mixer's first place can be shared. */
function winnersOf({ formats, tables: [table] }: Featured, first: string): string {
  if (!table || !formats.includes('mixer')) return first;
  return listOf(table.rows.flatMap(({ rank, team }) => (rank === 1 ? team.name : [])));
}

function Tables({ tournament, tables, mine }: { tournament: Featured; tables: HomeTable[]; mine?: string }) {
  const zones = new Set(
    tables.flatMap(({ rows }) => rows.flatMap(({ zone, played }) => (zone && played > 0 ? zone : []))),
  );
  return (
    <>
      {tables.map((table) => (
        <GroupTable key={table.name ?? ''} {...{ tournament, table, mine }} />
      ))}
      {zones.size > 0 && (
        <Row className={styles.legend}>
          {tournament.status === 'running' && t('seasons.home.asThingsStand')}
          {[...zones].map((zone) => (
            <ZoneMark key={zone} zone={zone} isNamed />
          ))}
        </Row>
      )}
    </>
  );
}

/** One table is open: the reader's own, or else the first. */
export function HomeTables({ tournaments, mine }: { tournaments: Featured[]; mine?: string }) {
  const all = tournaments.flatMap(({ tables }) => tables);
  const open = all.find(({ rows }) => rows.some(({ team }) => team.id === mine)) ?? all[0];
  return tournaments.map((tournament) => {
    const { id, name, progress, winner, tables } = tournament;
    const shown = tables.filter((table) => table === open);
    const folded = tables.filter((table) => table !== open);
    return (
      <Section
        key={id}
        title={name}
        lead={winner ? rich('seasons.home.wonBy', { team: winnersOf(tournament, winner.name) }) : progress}
        actions={
          <Button size="small" href={`/tournaments/${id}`} aria-label={t('seasons.home.openNamed', { name })}>
            {t('seasons.home.open')}
          </Button>
        }
      >
        <Tables {...{ tournament, mine }} tables={shown} />
        {folded.length > 0 && (
          <More
            title={t(shown.length > 0 ? 'seasons.home.otherGroups' : 'seasons.home.showTables', {
              count: folded.length,
            })}
          >
            <Tables {...{ tournament, mine }} tables={folded} />
          </More>
        )}
      </Section>
    );
  });
}
