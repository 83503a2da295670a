import { HOUR_MS } from '@tradecraft/contracts';
import { useState } from 'react';
import { serverNow } from '../../../api';
import { locale, t } from '../../../i18n';
import { type ButtonProps, DialogButton, Field, Form } from '../../../ui';

const DAY_AND_TIME = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
} as const;

/** "Sun 21 Mar, 19:30", on the reader's clock unless a zone is given. */
export const whenText = (at: number, timeZone?: string) =>
  new Date(at).toLocaleString(locale, { ...DAY_AND_TIME, timeZone });

export const When = ({ at }: { at: number }) => (
  <time dateTime={new Date(at).toISOString()}>{whenText(at)}</time>
);

export const zoneName = (timeZone: string) => timeZone.replaceAll('_', ' ');

/** The same instant on the league's clock, where that reads differently from the reader's. */
export function inLeagueTime(at: number, timeZone: string): string | undefined {
  const there = whenText(at, timeZone);
  return there === whenText(at)
    ? undefined
    : t('leagues.time.inZone', { time: there, zone: zoneName(timeZone) });
}

/** As `<input type="datetime-local">` takes it. Swedish writes dates in that order. */
export const wallClock = (at: number, timeZone?: string) =>
  new Date(at)
    .toLocaleString('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' })
    .replace(' ', 'T');

interface TimeChoice {
  current: number | null;
  timeZone: string;
  submit: string;
  onPick: (startsAt: number) => Promise<unknown>;
}

function TimeForm({ current, timeZone, submit, onPick }: TimeChoice) {
  const [typed, setTyped] = useState(() => wallClock(Math.max(current ?? 0, serverNow() + HOUR_MS)));
  const at = new Date(typed).getTime();
  const there = Number.isNaN(at) ? undefined : inLeagueTime(at, timeZone);
  return (
    <Form submit={submit} onSubmit={() => onPick(at)}>
      <Field
        type="datetime-local"
        label={t('leagues.time.newTime')}
        hint={there ? t('leagues.time.ownClockAndLeague', { there }) : t('leagues.time.ownClock')}
        required
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </Form>
  );
}

export function TimeButton({
  heading,
  current,
  timeZone,
  submit,
  onPick,
  ...button
}: TimeChoice & Pick<ButtonProps, 'icon' | 'size' | 'children'> & { heading: string }) {
  return (
    <DialogButton
      heading={heading}
      content={(close) => (
        <TimeForm {...{ current, timeZone, submit }} onPick={(startsAt) => onPick(startsAt).then(close)} />
      )}
      {...button}
    />
  );
}
