import { LIMITS, type Person } from '@tradecraft/contracts';
import { reload, request } from '../../../api';
import { t } from '../../../i18n';
import { Field, Select } from '../../../ui';
import { NoteField } from '../repairs/note-field';
import { StaffAction } from '../repairs/repair';

const terms = () => [
  { value: '1', label: t('desk.sanction.day') },
  { value: '7', label: t('desk.sanction.week') },
  { value: '30', label: t('desk.sanction.month') },
  { value: '', label: t('desk.sanction.untilLifted') },
];

/** With `game`, a league's staff can do it too. */
export function HideName({ person, game }: { person: Person; game?: string }) {
  return (
    <StaffAction
      label={t('desk.sanction.hide')}
      heading={t('desk.sanction.hideTitle', { name: person.name })}
      effect={t('desk.sanction.hideEffect')}
      done={t('desk.sanction.hidden')}
      danger
      perform={async (value) => {
        await request('POST /people/:id/hidden-name', {
          params: { id: person.id },
          body: { game, note: value('note') || undefined },
        });
        await (game ? reload('GET /games/:id', { params: { id: game } }) : reload('GET /people'));
      }}
    >
      <NoteField />
    </StaffAction>
  );
}

export function Suspend({ person }: { person: Person }) {
  return (
    <StaffAction
      label={t('desk.sanction.suspend')}
      heading={t('desk.sanction.suspendTitle', { name: person.name })}
      effect={t('desk.sanction.suspendEffect')}
      done={t('desk.sanction.suspended', { name: person.name })}
      danger
      perform={async (value) => {
        await request('PUT /people/:id/suspension', {
          params: { id: person.id },
          body: { reason: value('reason'), days: Number(value('days')) || undefined },
        });
        await reload('GET /people');
      }}
    >
      <Field
        label={t('desk.sanction.reason')}
        name="reason"
        hint={t('desk.sanction.reasonHint')}
        required
        maxLength={LIMITS.noteLength}
        dir="auto"
      />
      <Select label={t('desk.sanction.term')} name="days" options={terms()} />
    </StaffAction>
  );
}
