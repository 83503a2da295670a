import { FORMAT_INFO, matcher, type StageSummary, type TournamentView } from '@tradecraft/contracts';
import { Download } from 'lucide-react';
import { hrefOf, useRoute } from '../../../api';
import { isolated, listOf, t } from '../../../i18n';
import { Button, Loaded, Section, Segmented, Toolbar, useSearchField, useSearchParam } from '../../../ui';
import { CrossTable } from './cross-table';
import { StandingsTable } from './standings-table';
import styles from './standings.module.css';

/** A large table is fetched again after every result, so it comes whole only to those who ask. */
const FIRST_ROWS = 64;

export function Standings({ tournament, stages }: { tournament: TournamentView; stages: StageSummary[] }) {
  const [wanted, setStage] = useSearchParam('stage');
  const [view, setView] = useSearchParam('view');
  const [rowsWanted, setRows] = useSearchParam('rows');
  const [q, searchField] = useSearchField(t('standings.page.findTeam'));
  const stage = stages.find(({ number }) => String(number) === wanted) ?? stages.at(-1);
  const { id } = tournament;
  const detail = view === 'cross-table' ? 'results' : 'figures';
  const top = q || rowsWanted === 'all' || view === 'cross-table' ? undefined : FIRST_ROWS;
  const query = useRoute(
    'GET /tournaments/:id/stages/:stage',
    stage ? { params: { id, stage: stage.number }, query: { detail, top } } : null,
  );
  const own = tournament.you.team?.id;
  const isCutShort = query.data?.groups.some(({ rows, size }) => rows.length < size);
  const ownPlace = useRoute(
    'GET /tournaments/:id/stages/:stage/teams/:team',
    stage && own && isCutShort ? { params: { id, stage: stage.number, team: own } } : null,
  ).data;
  if (!stage) return null;
  const isBracket = FORMAT_INFO[stage.format].layout === 'bracket';
  const Picture = view === 'cross-table' && !isBracket ? CrossTable : StandingsTable;

  return (
    <>
      <Toolbar>
        {stages.length > 1 && (
          <Segmented
            label={t('standings.page.stage')}
            hideLabel
            options={stages.map(({ number, name }) => ({ value: String(number), label: name }))}
            value={String(stage.number)}
            onChange={setStage}
          />
        )}
        {!isBracket && (
          <Segmented
            label={t('standings.page.view')}
            hideLabel
            options={[
              { value: 'table', label: t('standings.page.table') },
              { value: 'cross-table', label: t('standings.page.crossTable') },
            ]}
            value={view ?? 'table'}
            onChange={setView}
          />
        )}
        {searchField}
        <Button
          icon={<Download />}
          href={hrefOf('GET /tournaments/:id/standings.csv', { params: { id } })}
          download
        >
          {t('standings.page.csv')}
        </Button>
      </Toolbar>
      <Loaded query={query}>
        {({ groups }) => {
          const rows = groups.flatMap((group) => group.rows);
          const found = new Set(rows.filter(({ team }) => matcher(q)(team.name)));
          return (
            <>
              {isCutShort && ownPlace && ownPlace.rank > FIRST_ROWS && (
                <p>{t('standings.page.ownPlace', { team: ownPlace.team.name, rank: ownPlace.rank })}</p>
              )}
              {found.size === 0 && q && <p role="status">{t('standings.page.noMatch')}</p>}
              {groups.map((group) => {
                const shown = group.rows.filter((row) => found.has(row));
                return (
                  (shown.length > 0 || !q) && (
                    <Section key={group.number} title={group.name}>
                      <Picture {...{ tournament, stage, group }} rows={shown} />
                      {group.rows.length < group.size && (
                        <p className={styles.more}>
                          {t('standings.page.firstRows', { shown: group.rows.length, all: group.size })}{' '}
                          <Button size="small" onClick={() => setRows('all')}>
                            {t('standings.page.showAll')}
                          </Button>
                        </p>
                      )}
                      {group.struck.length > 0 && (
                        <small className="muted">
                          {t('standings.page.struck', {
                            teams: listOf(group.struck.map(({ name }) => isolated(name))),
                          })}
                        </small>
                      )}
                    </Section>
                  )
                );
              })}
              <p className={styles.legend}>
                {rows.some(({ advances }) => advances) && (
                  <span>
                    <i />{' '}
                    {stage.status === 'running'
                      ? t('standings.page.advancesSoFar')
                      : t('standings.page.advances')}
                  </span>
                )}
                {rows.some(({ provisional }) => provisional) && (
                  <span>{t('standings.page.provisional')}</span>
                )}
              </p>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
