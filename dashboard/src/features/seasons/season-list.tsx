import type { LeagueView, SeasonSummary } from '@tradecraft/contracts';
import { Trophy } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import {
  ActionButton,
  Badge,
  Button,
  DialogButton,
  EmptyState,
  Grid,
  Link,
  Loaded,
  More,
  Section,
  Toolbar,
} from '../../ui';
import styles from '../leagues/league/league.module.css';
import { requestAndReload } from '../leagues/shared/live';
import { NextStep } from '../leagues/shared/parts';
import { AdoptForm } from './adopt-form';
import { seasonPath } from './season-question';

const TONES = { draft: 'brass', running: 'good', finished: 'neutral' } as const;

const useSeasons = ({ id }: LeagueView) =>
  useRoute('GET /leagues/:league/seasons', { params: { league: id } });

function NextSeasonButton({ league, last }: { league: LeagueView; last: SeasonSummary }) {
  const router = useRouter();
  async function copy() {
    const params = { league: league.id };
    router.push(
      seasonPath(league, await requestAndReload('POST /leagues/:league/next-season', { params, body: {} })),
    );
  }
  return (
    <ActionButton
      variant={last.status === 'finished' ? 'primary' : 'secondary'}
      action={copy}
      warning={{
        title: t('seasons.list.nextQuestion'),
        body: t('seasons.list.nextWarning', { season: last.name }),
        action: t('seasons.list.nextAction'),
      }}
    >
      {t('seasons.list.next')}
    </ActionButton>
  );
}

/** The organiser's next step if it concerns a season, and `otherwise` if not. */
export function SeasonStep({ league, otherwise }: { league: LeagueView; otherwise: ReactNode }) {
  const { data, isPending } = useSeasons(league);
  const [latest] = data?.items ?? [];
  if (isPending) return null;
  if (!latest || latest.status === 'running') return otherwise;
  return latest.status === 'draft' ? (
    <NextStep
      title={t('seasons.list.prepare', { season: latest.name })}
      actions={
        <Button variant="primary" href={seasonPath(league, latest)}>
          {t('seasons.list.openDraft')}
        </Button>
      }
    />
  ) : (
    <NextStep
      title={t('seasons.list.isOver', { season: latest.name })}
      actions={<NextSeasonButton league={league} last={latest} />}
    />
  );
}

export function Divisions({ season }: { season: SeasonSummary }) {
  return (
    <Grid>
      {season.divisions.map(({ name, tournament }) =>
        tournament ? (
          <Link key={name} href={`/tournaments/${tournament.id}`} className={styles.card}>
            <b>
              <bdi>{name}</bdi>
            </b>
            {tournament.winner && (
              <p className={styles.winner}>
                <Trophy role="img" aria-label={t('tournaments.list.winner')} />{' '}
                <bdi>{tournament.winner.name}</bdi>
              </p>
            )}
            <p className={styles.foot}>
              <span>{tournament.progress}</span>{' '}
              <span>{t('seasons.draft.size', { count: tournament.teams })}</span>
            </p>
          </Link>
        ) : (
          <EmptyState key={name} title={name}>
            {t('seasons.list.deleted')}
          </EmptyState>
        ),
      )}
    </Grid>
  );
}

function OrganiserButtons({ league, seasons }: { league: LeagueView; seasons: SeasonSummary[] }) {
  const [latest] = seasons;
  if (latest?.status === 'draft') return null;
  const inSeasons = seasons.flatMap(({ divisions }) =>
    divisions.filter(({ tournament }) => tournament),
  ).length;
  const ways = (
    <Toolbar>
      <Button variant={latest ? 'secondary' : 'primary'} href={`/leagues/${league.id}/new-season`}>
        {t(latest ? 'seasons.list.other' : 'seasons.list.first')}
      </Button>
      {league.tournaments > inSeasons && (
        <DialogButton
          heading={t('seasons.adopt.heading')}
          content={(close) => <AdoptForm {...{ league, seasons, close }} />}
        >
          {t('seasons.adopt.button')}
        </DialogButton>
      )}
    </Toolbar>
  );
  if (!latest) return ways;
  return (
    <div>
      <Toolbar>
        <NextSeasonButton league={league} last={latest} />
      </Toolbar>
      <More title={t('seasons.list.otherWays')}>{ways}</More>
    </div>
  );
}

export function SeasonList({ league }: { league: LeagueView }) {
  return (
    <Loaded query={useSeasons(league)}>
      {({ items: seasons }) => (
        <>
          {league.you.organiser && <OrganiserButtons league={league} seasons={seasons} />}
          {seasons.length === 0 && (
            <EmptyState title={t('seasons.list.none')}>{t('seasons.list.noneHelp')}</EmptyState>
          )}
          {seasons.map((season) => (
            <Section
              key={season.id}
              title={season.name}
              lead={season.status === 'draft' && t('seasons.list.draftHelp')}
              actions={
                <>
                  <Badge tone={TONES[season.status]}>{t(`seasons.list.status.${season.status}`)}</Badge>
                  {(season.status === 'draft' || league.you.organiser) && (
                    <Button
                      size="small"
                      href={seasonPath(league, season)}
                      aria-label={t('seasons.home.openNamed', { name: season.name })}
                    >
                      {t('seasons.home.open')}
                    </Button>
                  )}
                </>
              }
            >
              {season.status !== 'draft' && <Divisions season={season} />}
            </Section>
          ))}
        </>
      )}
    </Loaded>
  );
}
