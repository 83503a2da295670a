'use client';
import type { NotificationChanges, NotificationSettings } from '@tradecraft/contracts';
import { BellRing } from 'lucide-react';
import { useState } from 'react';
import { remember, request, useMe, useRoute } from '../../api';
import { ownZone, t } from '../../i18n';
import {
  ActionButton,
  Button,
  Field,
  Form,
  Link,
  Loaded,
  Notice,
  Page,
  Row,
  Section,
  Switch,
  toast,
  toastError,
} from '../../ui';
import { KindChoices, type SettingsProps } from './kind-choices';
import { usePush } from './push';

const NIGHT = { from: '22:00', to: '08:00' };

async function save({ timeZone }: NotificationSettings, changes: NotificationChanges) {
  const body = { timeZone: timeZone ?? ownZone(), ...changes };
  remember('GET /me/notification-settings', {}, await request('PATCH /me/notification-settings', { body }));
  toast(t('notifications.settings.saved'));
}

function ThisDevice() {
  const { state, otherDevices, turnOn, turnOff, test } = usePush();
  if (!state) return null;
  const explanation = t(`notifications.push.state.${state}`);
  return (
    <Section title={t('notifications.push.title')}>
      {state === 'on' || state === 'off' ? <p>{explanation}</p> : <Notice>{explanation}</Notice>}
      {state === 'off' && (
        <Row>
          <ActionButton variant="primary" icon={<BellRing />} action={turnOn}>
            {t('notifications.push.turnOn')}
          </ActionButton>
        </Row>
      )}
      {state === 'on' && (
        <Row>
          <ActionButton action={test}>{t('notifications.push.test')}</ActionButton>
          <ActionButton action={turnOff}>{t('notifications.push.turnOff')}</ActionButton>
        </Row>
      )}
      {otherDevices > 0 && (
        <p className="muted">{t('notifications.push.elsewhere', { count: otherDevices })}</p>
      )}
      {(state === 'on' || state === 'off') && !matchMedia('(display-mode: standalone)').matches && (
        <p className="muted">{t('notifications.push.install')}</p>
      )}
    </Section>
  );
}

function Mail({ settings: { mail, mailState }, change }: SettingsProps) {
  const email = useMe().person?.email ?? '';
  if (mailState === 'not-set-up')
    return <p className="muted">{t('notifications.settings.mailState.not-set-up')}</p>;
  if (mailState !== 'ready') {
    return (
      <Notice
        actions={
          <Button size="small" href="/account#email">
            {t('notifications.settings.toAccount')}
          </Button>
        }
      >
        {t(`notifications.settings.mailState.${mailState}`)}
      </Notice>
    );
  }
  return (
    <Switch
      label={t('notifications.settings.sendMail')}
      hint={t('notifications.settings.mailHint', { email })}
      checked={mail}
      onChange={(isOn) => change({ mail: isOn })}
    />
  );
}

function Quiet({ settings, change }: SettingsProps) {
  const { quietHours: hours, timeZone } = settings;
  return (
    <>
      <Switch
        label={t('notifications.settings.quietSwitch')}
        hint={t('notifications.settings.quietHint')}
        checked={hours !== null}
        onChange={(isOn) => change({ quietHours: isOn ? NIGHT : null })}
      />
      {hours && (
        <Form
          submit={t('notifications.settings.saveHours')}
          variant="secondary"
          onSubmit={(value) => save(settings, { quietHours: { from: value('from'), to: value('to') } })}
        >
          <Row>
            <Field
              type="time"
              name="from"
              label={t('notifications.settings.from')}
              required
              defaultValue={hours.from}
            />
            <Field
              type="time"
              name="to"
              label={t('notifications.settings.to')}
              required
              defaultValue={hours.to}
            />
          </Row>
        </Form>
      )}
      {timeZone && <p className="muted">{t('notifications.settings.zone', { zone: timeZone })}</p>}
      {timeZone && timeZone !== ownZone() && (
        <Row>
          <Button size="small" onClick={() => change({ timeZone: ownZone() })}>
            {t('notifications.settings.useZone', { zone: ownZone() })}
          </Button>
        </Row>
      )}
    </>
  );
}

function Choices({ settings }: { settings: NotificationSettings }) {
  // A new key puts back a tick that could not be saved.
  const [failures, setFailures] = useState(0);
  const change = (changes: NotificationChanges) =>
    void save(settings, changes).catch((error: unknown) => {
      toastError(error);
      setFailures((count) => count + 1);
    });
  return (
    <>
      <ThisDevice />
      <Section title={t('notifications.settings.mail')}>
        <Mail settings={settings} change={change} />
      </Section>
      <Section title={t('notifications.settings.kinds')}>
        <KindChoices key={failures} settings={settings} change={change} />
      </Section>
      <Section title={t('notifications.settings.quiet')}>
        <Quiet settings={settings} change={change} />
      </Section>
    </>
  );
}

export function NotificationSettingsScreen() {
  const query = useRoute('GET /me/notification-settings', {});
  return (
    <Page
      narrow
      eyebrow={<Link href="/me/notifications">{t('notifications.title')}</Link>}
      title={t('notifications.settings.title')}
      lead={t('notifications.settings.lead')}
    >
      <Loaded query={query}>{(settings) => <Choices settings={settings} />}</Loaded>
    </Page>
  );
}
