import type { LeagueHome as Home, LeagueView } from '@tradecraft/contracts';
import { Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Button, EmptyState, Link, Loaded, LocalTime, Section } from '../../ui';
import { Announcements } from '../leagues/notices/announcements';
import { Item, ItemList } from '../leagues/shared/item-list';
import { TeamLink } from '../leagues/shared/parts';
import { MatchRow, MatchRows } from '../tournaments/match/match-row';
import { HomeTables } from './home-tables';
import { LiveGames } from './live-games';
import { SeasonQuestions } from './my-requests';
import styles from './seasons.module.css';

/** A phone shows every list above the next, so each starts short. */
const FIRST_ROWS = 3;

function Shortened<Row>({ rows, children }: { rows: Row[]; children: (shown: Row[]) => ReactNode }) {
  const [showsAll, showAll] = useState(false);
  // The button takes the room of a row.
  if (rows.length <= FIRST_ROWS + 1) return children(rows);
  return (
    <>
      {children(showsAll ? rows : rows.slice(0, FIRST_ROWS))}
      <Button size="small" aria-expanded={showsAll} onClick={() => showAll(!showsAll)}>
        {showsAll ? t('seasons.home.showFewer') : t('seasons.home.showAll', { count: rows.length })}
      </Button>
    </>
  );
}

interface MatchesProps {
  title: string;
  empty: string;
  matches: Home['week'];
  mine?: string;
}

function Matches({ title, empty, matches, mine }: MatchesProps) {
  return (
    <Section title={title}>
      {matches.length === 0 ? (
        <p className="muted">{empty}</p>
      ) : (
        <Shortened rows={matches}>
          {(shown) => (
            <MatchRows longLabels>
              {shown.map((match) => (
                <MatchRow
                  key={`${match.tournament.id} ${match.number}`}
                  tournament={match.tournament}
                  label={`${match.tournament.name} · ${match.title}`}
                  {...{ match, mine }}
                />
              ))}
            </MatchRows>
          )}
        </Shortened>
      )}
    </Section>
  );
}

function Champions({ champions }: Pick<Home, 'champions'>) {
  if (champions.length === 0) return null;
  return (
    <Section title={t('seasons.home.champions')}>
      <Shortened rows={champions}>
        {(shown) => (
          <ItemList>
            {shown.map(({ tournament, team, isPerson, at }) => (
              <Item key={`${tournament.id} ${team.id}`}>
                <p className={styles.team}>
                  <Trophy color="var(--brass-ink)" />{' '}
                  {isPerson ? <bdi>{team.name}</bdi> : <TeamLink team={team} />}
                </p>
                <small className="muted">
                  <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link>
                  {at !== null && (
                    <>
                      {' · '}
                      <LocalTime at={at} format="date" />
                    </>
                  )}
                </small>
              </Item>
            ))}
          </ItemList>
        )}
      </Shortened>
    </Section>
  );
}

export function LeagueHome({ league }: { league: LeagueView }) {
  const mine = league.you.team?.id;
  return (
    <Loaded query={useRoute('GET /leagues/:league/home', { params: { league: league.id } })}>
      {({ tournaments, week, results, champions }) => (
        <>
          {league.you.team?.role === 'captain' && <SeasonQuestions league={league.id} />}
          <div className={styles.home}>
            <div className={styles.column}>
              <div className={styles.now}>
                <LiveGames tournaments={tournaments} />
                {tournaments.length === 0 ? (
                  <EmptyState title={t('seasons.home.nothing')}>{t('seasons.home.nothingHelp')}</EmptyState>
                ) : (
                  <Matches
                    title={t('seasons.home.week')}
                    empty={t('seasons.home.noWeek')}
                    matches={week}
                    mine={mine}
                  />
                )}
              </div>
              <div className={styles.past}>
                {tournaments.length > 0 && (
                  <Matches
                    title={t('seasons.home.results')}
                    empty={t('seasons.home.noResults')}
                    matches={results}
                    mine={mine}
                  />
                )}
                <Champions champions={champions} />
              </div>
            </div>
            <div className={styles.column}>
              <div className={styles.news}>
                <Announcements league={league} />
              </div>
              <div>
                <HomeTables {...{ tournaments, mine }} />
              </div>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
