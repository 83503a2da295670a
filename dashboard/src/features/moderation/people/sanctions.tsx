import { LIMITS, type Person } from '@tradecraft/contracts';
import { api, refresh } from '../../../api';
import { Field, Select } from '../../../ui';
import { NoteField } from '../repairs/note-field';
import { StaffAction } from '../repairs/repair';

const TERMS = [
  { value: '1', label: 'A day' },
  { value: '7', label: 'A week' },
  { value: '30', label: '30 days' },
  { value: '', label: 'Until it is lifted' },
];

/** With `game`, a league's staff can do it too. */
export function HideName({ person, game }: { person: Person; game?: string }) {
  return (
    <StaffAction
      label="Hide the name"
      heading={`Hide the name “${person.name}”?`}
      effect="A neutral name replaces it everywhere, replays included. They can choose another, but not this one."
      done="The name is hidden."
      danger
      perform={async (value) => {
        await api.post(`/people/${person.id}/hidden-name`, { game, note: value('note') || undefined });
        await refresh(game ? `/games/${game}` : '/people');
      }}
    >
      <NoteField />
    </StaffAction>
  );
}

export function Suspend({ person }: { person: Person }) {
  return (
    <StaffAction
      label="Suspend"
      heading={`Suspend ${person.name}?`}
      effect="They are signed out everywhere at once, and can’t sign in until it ends."
      done={`${person.name} is suspended.`}
      danger
      perform={async (value) => {
        await api.put(`/people/${person.id}/suspension`, {
          reason: value('reason'),
          days: Number(value('days')) || undefined,
        });
        await refresh('/people');
      }}
    >
      <Field
        label="Reason"
        name="reason"
        hint="They see it when they try to sign in."
        required
        maxLength={LIMITS.noteLength}
        dir="auto"
      />
      <Select label="For how long" name="days" options={TERMS} />
    </StaffAction>
  );
}
