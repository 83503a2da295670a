import type { NightView } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { listOf, t } from '../../../i18n';
import { Emblem, type Tone } from '../../../ui';
import { OrderButton, otherColour, outcomeText, peopleOn, tableName } from '../parts';
import { Explanation } from '../standings';
import { BoxTable } from './box-table';
import styles from './phone.module.css';
import { type Player, type Seat, SitDown } from './sit-down';

const names = (people: { name: string }[]) => people.map(({ name }) => name);

export function Card({ tone, title, children }: { tone?: Tone; title: string; children?: ReactNode }) {
  return (
    <section className={styles.card} data-tone={tone ?? 'brass'}>
      <h2 aria-live="polite">{title}</h2>
      {children}
    </section>
  );
}

function Place({ you: { standing, team } }: { you: Player }) {
  if (!standing || standing.rounds.length === 0) return null;
  const { rank, points } = standing;
  return (
    <>
      <p>
        <b>
          {team
            ? t('nights.phone.teamPlace', { team, rank, points })
            : t('nights.phone.place', { rank, points })}
        </b>
      </p>
      <Explanation standing={standing} />
    </>
  );
}

function AtTable({ night, you, seat }: { night: string; you: Player; seat: Seat }) {
  const { table, colour, role } = seat;
  const { spymaster, operatives } = table[colour];
  const [mates, rivals] = [operatives.filter(({ id }) => id !== you.id), table[otherColour(colour)]];
  const at = table.game && table.state !== 'stalled' ? { night, game: table.game, seat } : undefined;
  return (
    <>
      <section className={styles.card} data-tone={colour}>
        <h2 aria-live="polite">
          <span className="stamp">{t('nights.phone.goTo')}</span>{' '}
          <span className={styles.where}>{tableName(table)}</span>
        </h2>
        <p className={styles.role}>
          <Emblem of={colour} />{' '}
          {t(`nights.phone.role.${role}`, { colour: t(`nights.phone.colour.${colour}`) })}
        </p>
        <div>
          {role === 'operative' && spymaster && (
            <p>{t('nights.phone.withSpymaster', { spymaster: spymaster.name })}</p>
          )}
          {mates.length > 0 && <p>{t('nights.phone.with', { people: listOf(names(mates)) })}</p>}
          <p>{t('nights.phone.against', { people: rivals.team ?? listOf(names(peopleOn(rivals))) })}</p>
        </div>
      </section>
      {!at ? (
        <p>{t('nights.phone.stalled')}</p>
      ) : table.medium === 'box' ? (
        <BoxTable {...at} />
      ) : (
        <SitDown {...at} />
      )}
    </>
  );
}

export function endingOf({ status, winners }: NightView): string {
  if (status === 'cancelled') return t('nights.phone.cancelled');
  return winners.length > 0
    ? t('nights.phone.winners', { winners: listOf(winners) })
    : t('nights.phone.over');
}

/** The one thing that a player needs now. */
export function Now({ night, you }: { night: NightView; you: Player }) {
  const { id, status, round } = night;
  const { presence, seat, team, teammates } = you;
  const waiting = round?.isOver ? t('nights.phone.between') : t('nights.phone.othersPlaying');

  if (presence === 'removed')
    return <Card title={t('nights.phone.removed')}>{t('nights.phone.removedText')}</Card>;
  if (status === 'finished' || status === 'cancelled') {
    return (
      <Card title={endingOf(night)}>
        <Place you={you} />
      </Card>
    );
  }
  if (seat && !seat.table.result && presence !== 'left') return <AtTable night={id} you={you} seat={seat} />;
  if (presence !== 'here') {
    return (
      <Card
        tone="neutral"
        title={presence === 'left' ? t('nights.phone.left') : t('nights.phone.sittingOut')}
      >
        <p>{t('nights.phone.awayText')}</p>
        <OrderButton
          variant="primary"
          night={id}
          order={{ type: 'set-presence', person: you.id, presence: 'here' }}
        >
          {t('nights.phone.comeBack')}
        </OrderButton>
      </Card>
    );
  }
  if (seat?.table.result) {
    const { winner } = seat.table.result;
    const title =
      winner === seat.colour
        ? t('nights.phone.won')
        : winner
          ? t('nights.phone.lost')
          : t('nights.phone.noResult');
    return (
      <Card tone={winner === seat.colour ? 'good' : 'neutral'} title={title}>
        <p>{outcomeText(seat.table, seat.table.result)}</p>
        <Place you={you} />
        <p>{waiting}</p>
      </Card>
    );
  }
  const title = !round ? t('nights.phone.in') : team ? t('nights.phone.noOpponent') : t('nights.phone.next');
  return (
    <Card title={title}>
      {team && <p>{t('nights.phone.yourTeam', { team, teammates: listOf(names(teammates)) })}</p>}
      <Place you={you} />
      <p>{!round ? t('nights.phone.inText') : round.isOver || team ? waiting : t('nights.phone.nextText')}</p>
    </Card>
  );
}
