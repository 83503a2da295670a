import type { Report, ReportOutcome } from '@tradecraft/contracts';
import { reload, request, withSearch } from '../../../api';
import { t } from '../../../i18n';
import { Badge, Button, LocalTime, Row, Select } from '../../../ui';
import { Entries } from '../precedents/entries';
import styles from '../precedents/precedents.module.css';
import { NoteField } from '../repairs/note-field';
import { StaffAction } from '../repairs/repair';

const OUTCOMES = ['action-taken', 'no-action'] as const;

export const filePath = (person: string, league?: string | null) =>
  withSearch('/desk/file', { person, league });

function Close({ id }: { id: string }) {
  return (
    <StaffAction
      label={t('conduct.reports.close')}
      heading={t('conduct.reports.closeTitle')}
      effect={t('conduct.reports.closeEffect')}
      done={t('conduct.reports.closed')}
      perform={async (value) => {
        const body = { outcome: value('outcome') as ReportOutcome, note: value('note') || undefined };
        await request('POST /reports/:id/outcome', { params: { id }, body });
        await Promise.all([reload('GET /reports'), reload('GET /people')]);
      }}
    >
      <Select
        label={t('conduct.reports.outcomeLabel')}
        name="outcome"
        options={OUTCOMES.map((value) => ({ value, label: t(`conduct.outcome.${value}`) }))}
      />
      <NoteField hint={t('conduct.reports.noteHint')} />
    </StaffAction>
  );
}

export function ReportHeading({ person, outcome }: Pick<Report, 'person'> & { outcome?: ReportOutcome }) {
  return (
    <p className={styles.pair}>
      <Badge tone={outcome ? 'neutral' : 'brass'}>{t(`conduct.outcome.${outcome ?? 'open'}`)}</Badge>{' '}
      <b dir="auto">{person?.name ?? t('conduct.reports.ofGame')}</b>
    </p>
  );
}

/** `inFile` leaves out the way to the file that the list is part of. */
export function ReportList({ reports, inFile }: { reports: Report[]; inFile?: boolean }) {
  return (
    <Entries label={t('conduct.reports.label')}>
      {reports.map(({ id, at, league, game, reporter, person, line, note, closed }) => (
        <li key={id}>
          <div className={styles.text}>
            <ReportHeading person={person} outcome={closed?.outcome} />
            {line && (
              <p>
                <span className="muted">{t('conduct.reports.line')}</span>{' '}
                {line.hidden ? <i>{t('conduct.reports.hiddenLine')}</i> : <q dir="auto">{line.text}</q>}
              </p>
            )}
            <p dir="auto">{note}</p>
            <p className={styles.byline}>
              {t('conduct.reports.by', { name: reporter.name })} · <LocalTime at={at} format="relative" />
            </p>
            {closed && (
              <p className={styles.remark}>
                <b>{t('conduct.reports.closedBy', { name: closed.by.name })}</b>{' '}
                {closed.note && <q dir="auto">{closed.note}</q>}
              </p>
            )}
          </div>
          <Row>
            {game && (
              <Button size="small" href={`/games/${game}`}>
                {t('conduct.reports.openGame')}
              </Button>
            )}
            {person && !inFile && (
              <Button size="small" href={filePath(person.id, league)}>
                {t('conduct.reports.openFile')}
              </Button>
            )}
            {!closed && <Close id={id} />}
          </Row>
        </li>
      ))}
    </Entries>
  );
}
