import type { NightDesk } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { locale, t } from '../../../i18n';
import { DialogButton, Form, type FormValues, Section, Select, toast } from '../../../ui';
import { sendToNight } from '../live';
import styles from '../nights.module.css';
import { OrderButton } from '../parts';
import type { HostProps } from './host-props';

const KINDS = ['together', 'apart'] as const;

export const wishText = ({ kind, people: [one, other] }: NightDesk['wishes'][number]) =>
  t(`nights.people.wish.${kind}`, { one: one.name, other: other.name });

export function Wishes({ night, desk, room }: HostProps) {
  const people = room.people
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label, locale));
  const options = [{ value: '', label: '' }, ...people];

  async function add(value: FormValues) {
    const kind = value('kind') === 'apart' ? 'apart' : 'together';
    await sendToNight(night.id, { type: 'set-wish', kind, people: [value('one'), value('other')] });
    toast(t('nights.people.nextDraw'));
  }

  const addButton = (
    <DialogButton
      size="small"
      heading={t('nights.people.addWish')}
      content={(close) => (
        <Form submit={t('nights.people.addWish')} onSubmit={(value) => add(value).then(close)}>
          <Select label={t('nights.people.first')} name="one" required options={options} />
          <Select label={t('nights.people.second')} name="other" required options={options} />
          <Select
            label={t('nights.people.wishKind')}
            name="kind"
            options={KINDS.map((value) => ({ value, label: t(`nights.people.kind.${value}`) }))}
          />
        </Form>
      )}
    >
      {t('nights.people.addWish')}
    </DialogButton>
  );
  return (
    <Section title={t('nights.people.wishes')} lead={t('nights.people.wishesText')} actions={addButton}>
      <ul className="plain-list">
        {desk.wishes.map((wish) => {
          const [one, other] = wish.people;
          return (
            <li key={one.id + other.id} className={styles.person}>
              <span>{wishText(wish)}</span>
              <OrderButton
                variant="quiet"
                icon={<X />}
                aria-label={t('nights.people.dropWish', { wish: wishText(wish) })}
                night={night.id}
                order={{ type: 'set-wish', kind: null, people: [one.id, other.id] }}
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
