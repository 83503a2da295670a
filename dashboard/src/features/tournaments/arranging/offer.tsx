import type { MatchDetail } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { t } from '../../../i18n';
import { Row } from '../../../ui';
import { whenText } from '../../leagues/shared/times';
import { hasTime, isAhead, needsTime } from '../match/match-state';
import { OrderButton } from '../shared/order-button';
import { captainsIn, openSlots, otherZones, sidesOf, useArrangement } from './arrangement';
import styles from './arranging.module.css';
import { OfferButton } from './offer-form';
import { SlotTime } from './slot-time';

/** The times that are on offer, each of which the other captain accepts in one tap. */
export function Offer({ match }: { match: MatchDetail }) {
  const { proposal, tournament, number, you } = match;
  const slots = openSlots(match, useServerNow(10_000));
  const zones = otherZones(match, useArrangement(match, slots.length > 0).data);
  if (!proposal || slots.length === 0 || !isAhead(match)) return null;

  const isOwn = proposal.by === you.team?.id;
  const mayAccept = captainsIn(match) && !isOwn;
  const isMove = hasTime(match);
  const nameOf = (isOfferer: boolean) =>
    sidesOf(match).find(({ id }) => (id === proposal.by) === isOfferer)?.name ?? '';
  const answer = (startsAt: number, accept: boolean) =>
    ({ type: 'answer-proposal', match: number, startsAt, accept }) as const;
  const title = t(isMove ? 'arranging.offer.change' : 'arranging.offer.title', {
    team: nameOf(true),
    count: slots.length,
  });

  return (
    <div className={styles.offer} role="group" aria-label={title}>
      <b>{title}</b>
      <ul className={`plain-list ${styles.slots}`}>
        {slots.map((slot) => (
          <li key={slot} className={styles.slot}>
            <SlotTime at={slot} zones={zones} />
            {mayAccept && (
              <OrderButton
                size="small"
                variant="primary"
                aria-label={t('arranging.offer.acceptTime', { time: whenText(slot) })}
                tournament={tournament}
                order={answer(slot, true)}
              >
                {t('arranging.offer.accept')}
              </OrderButton>
            )}
          </li>
        ))}
      </ul>
      {!mayAccept && <p>{t('arranging.offer.waiting', { team: nameOf(false) })}</p>}
      {isMove && <p>{t('arranging.offer.stays')}</p>}
      {captainsIn(match) && (
        <Row>
          <OfferButton match={match} size="small" />
          <OrderButton size="small" tournament={tournament} order={answer(proposal.startsAt, false)}>
            {t(`arranging.offer.${isOwn ? 'withdraw' : isMove ? 'keep' : 'decline'}`)}
          </OrderButton>
        </Row>
      )}
    </div>
  );
}

/** For a captain, while no offer is out. One that is out has the button beside it. */
export function FirstOffer({ match }: { match: MatchDetail }) {
  const now = useServerNow(10_000);
  const isOpen = isAhead(match) && (match.window?.closesAt ?? Infinity) > now;
  if (!isOpen || !captainsIn(match) || sidesOf(match).length < 2 || openSlots(match, now).length > 0)
    return null;
  return <OfferButton match={match} variant={needsTime(match) ? 'primary' : 'secondary'} />;
}
