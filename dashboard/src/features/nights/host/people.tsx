'use client';
import { LIMITS, matcher, type NightPerson, type NightPresence } from '@tradecraft/contracts';
import { UserPlus, X } from 'lucide-react';
import { t } from '../../../i18n';
import {
  Badge,
  DialogButton,
  EmptyState,
  Field,
  Form,
  Row,
  Section,
  Select,
  Stack,
  useAction,
  useSearchField,
} from '../../../ui';
import { sendToNight } from '../live';
import styles from '../nights.module.css';
import { OrderButton } from '../parts';
import type { HostProps } from './host-props';
import { Wishes } from './wishes';

const CHOICES = ['here', 'sitting-out', 'left'] as const;
const SEARCH_FROM = 12;

function Person({
  night,
  person: { id, name, presence, hasPhone, team },
}: {
  night: string;
  person: NightPerson;
}) {
  const change = useAction((to: NightPresence) =>
    sendToNight(night, { type: 'set-presence', person: id, presence: to }),
  );
  const remove = t('nights.people.remove', { name });
  return (
    <li className={styles.person}>
      <span>
        <bdi>{name}</bdi> {team && <Badge tone="brass">{team}</Badge>}{' '}
        {!hasPhone && <Badge>{t('nights.people.noPhone')}</Badge>}
      </span>
      <Select<NightPresence>
        label={t('nights.people.presenceOf', { name })}
        hideLabel
        options={CHOICES.map((value) => ({ value, label: t(`nights.people.presence.${value}`) }))}
        value={presence}
        onChange={change.run}
      />
      <OrderButton
        variant="quiet"
        icon={<X />}
        aria-label={remove}
        night={night}
        order={{ type: 'set-presence', person: id, presence: 'removed' }}
        warning={{ title: remove, body: t('nights.people.removeBody'), action: remove, danger: true }}
      />
    </li>
  );
}

export function People(props: HostProps) {
  const { night, desk, room } = props;
  const [sought, search] = useSearchField(t('nights.people.search'));
  const isSought = matcher(sought);
  const shown = room.people.filter(({ name }) => isSought(name));
  return (
    <Stack gap={5}>
      <Stack gap={3}>
        <Row spread>
          {(room.people.length >= SEARCH_FROM || sought) && search}
          <DialogButton
            icon={<UserPlus />}
            heading={t('nights.people.add')}
            content={(close) => (
              <Form
                submit={t('nights.people.addSubmit')}
                onSubmit={(value) =>
                  sendToNight(night.id, { type: 'add-person', name: value('name') }).then(close)
                }
              >
                <Field
                  label={t('nights.people.addName')}
                  hint={t('nights.people.addHint')}
                  name="name"
                  required
                  maxLength={LIMITS.nameLength}
                  dir="auto"
                />
              </Form>
            )}
          >
            {t('nights.people.add')}
          </DialogButton>
        </Row>
        {shown.length > 0 ? (
          <ul className="plain-list">
            {shown.map((person) => (
              <Person key={person.id} night={night.id} person={person} />
            ))}
          </ul>
        ) : (
          <EmptyState title={sought ? t('nights.people.noMatch') : t('nights.people.none')}>
            {t('nights.people.noneText')}
          </EmptyState>
        )}
      </Stack>
      {night.kind === 'mixer' && room.people.length > 1 && <Wishes {...props} />}
      {desk.removed.length > 0 && (
        <Section title={t('nights.people.removed')}>
          <ul className="plain-list">
            {desk.removed.map(({ id, name }) => (
              <li key={id} className={styles.person}>
                <bdi>{name}</bdi>
                <OrderButton
                  size="small"
                  night={night.id}
                  order={{ type: 'set-presence', person: id, presence: 'here' }}
                >
                  {t('nights.people.letBack')}
                </OrderButton>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Stack>
  );
}
