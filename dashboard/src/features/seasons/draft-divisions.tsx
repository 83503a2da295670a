import type { LeagueView, SeasonDraft, SeasonTeam, SeasonView } from '@tradecraft/contracts';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { t } from '../../i18n';
import { ActionButton, Badge, Grid, Row, Section, Select, useAction } from '../../ui';
import { Item, ItemList } from '../leagues/shared/item-list';
import { requestAndReload } from '../leagues/shared/live';
import { TeamLink } from '../leagues/shared/parts';
import styles from './seasons.module.css';

export interface DraftProps {
  league: LeagueView;
  season: SeasonView;
  draft: SeasonDraft;
}

const TONES = { promoted: 'good', relegated: 'danger', reprieved: 'brass', new: 'neutral' } as const;

function MoveBadge({ move }: Pick<SeasonTeam, 'move'>) {
  if (move === 'stays' || move === 'out') return null;
  return (
    <Badge tone={TONES[move]}>
      {move === 'promoted' && <ArrowUp />}
      {move === 'relegated' && <ArrowDown />}
      {t(`seasons.draft.move.${move}`)}
    </Badge>
  );
}

function Placing({ league, season, draft, team }: DraftProps & { team: SeasonTeam }) {
  const place = (division: number | null) =>
    requestAndReload('PATCH /leagues/:league/seasons/:season/teams', {
      params: { league: league.id, season: season.id },
      body: { teams: [{ team: team.id, division }] },
    });
  const { run } = useAction(place);
  return (
    <>
      {draft.follows && team.placed && (
        <ActionButton
          size="small"
          variant="quiet"
          aria-label={t('seasons.draft.resetNamed', { team: team.name })}
          action={() => place(null)}
        >
          {t('seasons.draft.reset')}
        </ActionButton>
      )}
      <Select
        className={styles.placing}
        label={t('seasons.draft.divisionOf', { team: team.name })}
        hideLabel
        options={[
          ...season.divisions.map(({ name }, level) => ({ value: String(level + 1), label: name })),
          { value: '0', label: t('seasons.draft.out') },
        ]}
        value={String(team.division ?? 0)}
        onChange={(division) => run(Number(division))}
      />
    </>
  );
}

const factsOf = ({ last, plays, placed }: SeasonTeam) => [
  last && t('seasons.draft.last', { place: last.place, division: last.name }),
  t(`seasons.draft.answer.${plays === null ? 'none' : plays ? 'yes' : 'no'}`),
  placed && t('seasons.draft.placed'),
];

function Teams({ title, teams, ...props }: DraftProps & { title: string; teams: SeasonTeam[] }) {
  const { league, draft } = props;
  return (
    <Section
      title={title}
      actions={<span className="muted">{t('seasons.draft.size', { count: teams.length })}</span>}
    >
      {teams.length === 0 ? (
        <p className="muted">{t('seasons.draft.empty')}</p>
      ) : (
        <ItemList>
          {teams.map((team) => (
            <Item key={team.id} actions={league.you.organiser && <Placing {...props} team={team} />}>
              <Row>
                <TeamLink team={team} /> {draft.follows && <MoveBadge move={team.move} />}
              </Row>
              {draft.follows && <small className="muted">{factsOf(team).filter(Boolean).join(' · ')}</small>}
            </Item>
          ))}
        </ItemList>
      )}
    </Section>
  );
}

export function DraftDivisions(props: DraftProps) {
  const inDivision = (number: number | null) =>
    props.draft.teams.filter(({ division }) => division === number);
  return (
    <Grid min="28rem" gap={5}>
      {props.season.divisions.map(({ name }, level) => (
        <Teams key={name} title={name} teams={inDivision(level + 1)} {...props} />
      ))}
      {inDivision(null).length > 0 && (
        <Teams title={t('seasons.draft.out')} teams={inDivision(null)} {...props} />
      )}
    </Grid>
  );
}
