import { type RoleTrend, type TrendFigures, TRENDS } from '@tradecraft/contracts';
import { useRoute } from '../../api';
import { figure, t } from '../../i18n';
import { Badge, EmptyState, Grid, Loaded, Panel, Row, Stack } from '../../ui';
import styles from './lists.module.css';

const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : 0);
const percent = (value: number) => t('analysis.percent', { value });

/** `full` is the value that fills a bar, unless one is higher. */
const FIGURES = [
  {
    name: 'perClue',
    of: ({ found, clues }: TrendFigures) => ratio(found, clues),
    text: (value: number) => figure(value, 2),
    full: 3,
  },
  { name: 'right', of: ({ found, guesses }: TrendFigures) => ratio(found, guesses), text: percent, full: 1 },
  { name: 'wins', of: ({ wins, games }: TrendFigures) => ratio(wins, games), text: percent, full: 1 },
] as const;

function Role({ role, total, periods }: RoleTrend) {
  // One bar would show no change, and only say the figure again.
  const hasBars = periods.length > 1;
  return (
    <Panel gap={3}>
      <Row spread>
        <h2>{t(`analysis.trends.${role}`)}</h2>
        {total.small && <Badge tone="brass">{t('analysis.trends.small')}</Badge>}
      </Row>
      <p className="muted">{t('analysis.trends.sample', { games: total.games, clues: total.clues })}</p>
      <dl className={styles.figures} data-bars={hasBars || undefined}>
        {FIGURES.map(({ name, of, text, full }) => {
          const figure = t(`analysis.trends.${name}`);
          const top = Math.max(full, ...periods.map(of));
          return (
            <div key={name}>
              <dt className="stamp muted">{figure}</dt>
              <dd>
                <b>{text(of(total))}</b>
                {hasBars && (
                  <span
                    className={styles.periods}
                    role="group"
                    aria-label={t('analysis.trends.periods', { figure, count: TRENDS.gamesInPeriod })}
                  >
                    {periods.map((period, at) => {
                      const label = t('analysis.trends.period', {
                        value: text(of(period)),
                        games: period.games,
                      });
                      return (
                        <span
                          key={at}
                          role="img"
                          aria-label={label}
                          title={label}
                          data-small={period.small || undefined}
                          style={{ height: `${(of(period) / top) * 100}%` }}
                        />
                      );
                    })}
                  </span>
                )}
              </dd>
            </div>
          );
        })}
        <div>
          <dt className="stamp muted">{t('analysis.trends.assassins')}</dt>
          <dd>
            <b>{total.assassins}</b>
          </dd>
        </div>
      </dl>
      <small className="muted">
        {t(hasBars ? 'analysis.trends.bars' : 'analysis.trends.noBars', { count: TRENDS.gamesInPeriod })}
      </small>
    </Panel>
  );
}

export function PlayerTrends({ player }: { player: string }) {
  const query = useRoute('GET /players/:id/trends', { params: { id: player } });
  return (
    <Stack>
      <p className="muted">{t('analysis.trends.lead', { count: TRENDS.games })}</p>
      <Loaded query={query}>
        {({ roles }) =>
          roles.length === 0 ? (
            <EmptyState title={t('analysis.trends.empty')}>{t('analysis.trends.emptyHint')}</EmptyState>
          ) : (
            <Grid>
              {roles.map((trend) => (
                <Role key={trend.role} {...trend} />
              ))}
            </Grid>
          )
        }
      </Loaded>
    </Stack>
  );
}
