import { type Arrangement, LEAGUE_LIMITS, type MatchDetail, slotsOf } from '@tradecraft/contracts';
import { CalendarClock, Plus } from 'lucide-react';
import { useState } from 'react';
import { request, serverNow } from '../../../api';
import { ownZone, rich, t } from '../../../i18n';
import { Button, type ButtonProps, DialogButton, Field, Form, Link, Loaded } from '../../../ui';
import { wallClock, whenText } from '../../leagues/shared/times';
import { needsTime } from '../match/match-state';
import { sendOrder } from '../shared/live';
import { openSlots, opponentOf, otherZones, useArrangement } from './arrangement';
import styles from './arranging.module.css';
import { SlotTime } from './slot-time';

const TICKED_AT_FIRST = 3;

/** So that the other captain sees each time on this one's clock too, even if they never say when they are free. */
async function shareZone(): Promise<void> {
  if ((await request('GET /me/availability')).availability) return;
  await request('PUT /me/availability', { body: { timeZone: ownZone(), weekly: [], away: [] } });
}

function legendOf({ teams }: Arrangement): string {
  const [first, second] = teams.filter(({ told }) => told > 0);
  if (!first) return t('arranging.offer.evenings');
  return second ? t('arranging.offer.suggested') : t('arranging.offer.halfKnown', { team: first.name });
}

interface OfferFormProps {
  match: MatchDetail;
  arrangement: Arrangement;
  close: () => void;
}

function OfferForm({ match, arrangement, close }: OfferFormProps) {
  const { tournament, number, proposal, window, you } = match;
  const isOwn = proposal?.by === you.team?.id;
  const theirs = proposal && !isOwn ? slotsOf(proposal) : [];
  const suggestions = arrangement.suggestions.filter(
    ({ startsAt }) => ![...theirs, match.startsAt].includes(startsAt),
  );
  const [added, setAdded] = useState(() => (isOwn ? openSlots(match, serverNow()) : []));
  // Guesses at evenings are for the captain to tick, and so is any change to a time that stands.
  const isConfident =
    needsTime(match) &&
    added.length === 0 &&
    arrangement.teams.some(({ id, told }) => id === you.team?.id && told > 0);
  const [picked, setPicked] = useState(() =>
    isConfident ? suggestions.slice(0, TICKED_AT_FIRST).map(({ startsAt }) => startsAt) : added,
  );
  const [typed, setTyped] = useState('');
  const typedSlot = new Date(typed).getTime();
  const slots = [...new Set(Number.isNaN(typedSlot) ? picked : [...picked, typedSlot])];
  const listed = [...new Set([...suggestions.map(({ startsAt }) => startsAt), ...added, ...picked])].sort(
    (a, b) => a - b,
  );
  const own = arrangement.teams.findIndex(({ id }) => id === you.team?.id);
  const isFull = picked.length >= LEAGUE_LIMITS.slotsInOffer;

  function freeAt(slot: number) {
    const free = suggestions.find(({ startsAt }) => startsAt === slot)?.free;
    return (
      free?.every(Boolean) && t('arranging.offer.free', { own: free[own] ?? 0, other: free[1 - own] ?? 0 })
    );
  }

  function add() {
    setAdded([...added, typedSlot]);
    setPicked(slots);
    setTyped('');
  }

  async function send() {
    if (slots.length === 0) throw new Error(t('arranging.offer.pickOne'));
    await shareZone();
    await sendOrder(tournament.id, { type: 'offer-times', match: number, slots, inPlaceOf: theirs });
    close();
  }

  return (
    <Form submit={t('arranging.offer.send', { count: slots.length })} onSubmit={send}>
      <p className="muted">
        {t('arranging.offer.help', { most: LEAGUE_LIMITS.slotsInOffer })}{' '}
        {window && t('arranging.offer.latest', { time: whenText(window.closesAt) })}
      </p>
      {suggestions.length === 0 && (
        <p>
          {t(arrangement.suggestions.length > 0 ? 'arranging.offer.noOthers' : 'arranging.offer.noneSuit')}
        </p>
      )}
      {listed.length > 0 && (
        <fieldset className={styles.slots}>
          <legend className={suggestions.length > 0 ? 'stamp muted' : 'visually-hidden'}>
            {legendOf(arrangement)}
          </legend>
          {listed.map((slot) => (
            <label key={slot} className={styles.slot}>
              <input
                type="checkbox"
                checked={picked.includes(slot)}
                disabled={isFull && !picked.includes(slot)}
                onChange={({ target }) =>
                  setPicked(target.checked ? [...picked, slot] : picked.filter((one) => one !== slot))
                }
              />
              <SlotTime at={slot} zones={otherZones(match, arrangement)}>
                {freeAt(slot)}
              </SlotTime>
            </label>
          ))}
        </fieldset>
      )}
      <div className={styles.line}>
        <Field
          type="datetime-local"
          label={t('arranging.offer.own')}
          min={wallClock(Math.max(serverNow(), window?.opensAt ?? 0))}
          max={window && wallClock(window.closesAt)}
          disabled={isFull}
          value={isFull ? '' : typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button
          icon={<Plus />}
          aria-label={t('arranging.offer.add')}
          disabled={Number.isNaN(typedSlot)}
          onClick={add}
        />
      </div>
      {arrangement.teams[own]?.told === 0 && (
        <p className="muted">
          {rich('arranging.offer.better', { link: (text) => <Link href="/me/availability">{text}</Link> })}
        </p>
      )}
    </Form>
  );
}

function LoadedForm({ match, close }: Omit<OfferFormProps, 'arrangement'>) {
  return (
    <Loaded query={useArrangement(match)}>
      {(arrangement) => <OfferForm {...{ match, arrangement, close }} />}
    </Loaded>
  );
}

function purposeOf(match: MatchDetail) {
  if (openSlots(match, serverNow()).length > 0)
    return match.proposal?.by === match.you.team?.id ? 'change' : 'counter';
  return match.startsAt === null || needsTime(match) ? 'first' : 'move';
}

export function OfferButton({
  match,
  ...button
}: { match: MatchDetail } & Pick<ButtonProps, 'size' | 'variant'>) {
  return (
    <DialogButton
      icon={<CalendarClock />}
      heading={t('arranging.offer.heading', { team: opponentOf(match)?.name ?? '' })}
      content={(close) => <LoadedForm match={match} close={close} />}
      {...button}
    >
      {t(`arranging.offer.button.${purposeOf(match)}`)}
    </DialogButton>
  );
}
