import { type ChatLine, type GameView, LIMITS } from '@tradecraft/contracts';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { request, useMe } from '../../api';
import { t } from '../../i18n';
import { DialogButton, Form, type FormValues, requirePerson, Select, TextArea, toast } from '../../ui';
import styles from './chat.module.css';

interface ReportFormProps {
  send: (value: FormValues) => Promise<unknown>;
  close: () => void;
  children?: ReactNode;
}

export function ReportForm({ send, close, children }: ReportFormProps) {
  async function submit(value: FormValues) {
    if (!(await requirePerson())) return;
    await send(value);
    close();
    toast(t('tableStaff.report.sent'));
  }
  return (
    <Form submit={t('tableStaff.report.send')} onSubmit={submit}>
      {children}
      <TextArea
        label={t('tableStaff.report.note')}
        name="note"
        hint={t('tableStaff.report.privacy')}
        required
        maxLength={LIMITS.noteLength}
      />
    </Form>
  );
}

const reportIn = ({ id }: GameView, body: { person?: string; line?: string; note: string }) =>
  request('POST /games/:id/reports', { params: { id }, body });

export function ReportGame({ game }: { game: GameView }) {
  const me = useMe().person?.id;
  const squads = game.fixture ? Object.values(game.fixture.squads).flatMap(({ members }) => members) : [];
  const seated = game.seats.filter(({ bot }) => !bot).map(({ person, name }) => ({ id: person, name }));
  const others = new Map(
    [...seated, ...squads].filter(({ id }) => id !== me).map(({ id, name }) => [id, name]),
  );
  const options = [...others].map(([value, label]) => ({ value, label }));
  return (
    <DialogButton
      icon={<Flag />}
      heading={t('tableStaff.report.title')}
      content={(close) => (
        <ReportForm
          close={close}
          send={(value) => reportIn(game, { person: value('person') || undefined, note: value('note') })}
        >
          <Select
            label={t('tableStaff.report.about')}
            name="person"
            options={[{ value: '', label: t('tableStaff.report.game') }, ...options]}
          />
        </ReportForm>
      )}
    >
      {t('tableStaff.report.open')}
    </DialogButton>
  );
}

export function ReportLine({ game, line }: { game: GameView; line: ChatLine }) {
  if (useMe().person?.id === line.author.id || line.hidden) return null;
  return (
    <DialogButton
      variant="quiet"
      size="small"
      className={styles.report}
      icon={<Flag />}
      aria-label={t('tableStaff.report.line', { name: line.author.name })}
      heading={t('tableStaff.report.title')}
      content={(close) => (
        <ReportForm close={close} send={(value) => reportIn(game, { line: line.id, note: value('note') })}>
          <p>
            <b>
              <bdi>{line.author.name}</bdi>
            </b>{' '}
            <q dir="auto">{line.text}</q>
          </p>
        </ReportForm>
      )}
    />
  );
}
