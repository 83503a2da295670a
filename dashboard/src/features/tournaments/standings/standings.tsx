import type { StageSummary, StageView, TournamentView } from '@tradecraft/contracts';
import { Download } from 'lucide-react';
import { API_ROOT } from '../../../api';
import {
  Button,
  listOf,
  Loaded,
  Section,
  Segmented,
  Toolbar,
  useSearchField,
  useSearchParam,
} from '../../../ui';
import { useLive } from '../../leagues/shared/live';
import { CrossTable } from './cross-table';
import { StandingsTable } from './standings-table';
import styles from './standings.module.css';

const VIEWS = [
  { value: 'table', label: 'Table' },
  { value: 'cross-table', label: 'Cross-table' },
];

export function Standings({ tournament, stages }: { tournament: TournamentView; stages: StageSummary[] }) {
  const [wanted, setStage] = useSearchParam('stage');
  const [view, setView] = useSearchParam('view');
  const [q, searchField] = useSearchField('Find a team');
  const stage = stages.find(({ number }) => String(number) === wanted) ?? stages.at(-1);
  const query = useLive<StageView>(stage ? `/tournaments/${tournament.id}/stages/${stage.number}` : null);
  if (!stage) return null;
  const isBracket = stage.format.endsWith('elimination');
  const Picture = view === 'cross-table' && !isBracket ? CrossTable : StandingsTable;

  return (
    <>
      <Toolbar>
        {stages.length > 1 && (
          <Segmented
            label="Stage"
            hideLabel
            options={stages.map(({ number, name }) => ({ value: String(number), label: name }))}
            value={String(stage.number)}
            onChange={setStage}
          />
        )}
        {!isBracket && (
          <Segmented label="View" hideLabel options={VIEWS} value={view ?? 'table'} onChange={setView} />
        )}
        {searchField}
        <Button icon={<Download />} href={`${API_ROOT}/tournaments/${tournament.id}/standings.csv`} download>
          CSV
        </Button>
      </Toolbar>
      <Loaded query={query}>
        {({ groups }) => {
          const rows = groups.flatMap((group) => group.rows);
          const found = new Set(rows.filter(({ team }) => team.name.toLowerCase().includes(q.toLowerCase())));
          return (
            <>
              {found.size === 0 && q && <p role="status">No team has that name. Try a shorter part of it.</p>}
              {groups.map((group) => {
                const shown = group.rows.filter((row) => found.has(row));
                return (
                  (shown.length > 0 || !q) && (
                    <Section key={group.number} title={group.name}>
                      <Picture {...{ tournament, stage, group }} rows={shown} />
                      {group.struck.length > 0 && (
                        <small className="muted">
                          Left before half-way, and so out of the table:{' '}
                          {listOf(group.struck.map(({ name }) => name))}.
                        </small>
                      )}
                    </Section>
                  )
                );
              })}
              <p className={styles.legend}>
                {rows.some(({ advances }) => advances) && (
                  <span>
                    <i /> Goes on to the next stage{stage.status === 'running' && ', as things stand'}.
                  </span>
                )}
                {rows.some(({ provisional }) => provisional) && (
                  <span>Provisional: one of its results is under appeal.</span>
                )}
              </p>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
