'use client';
import { MY_NOTIFICATIONS_TOPIC } from '@tradecraft/contracts';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Loaded, LocalTime, Page, Section } from '../../../ui';
import { Entries } from '../precedents/entries';
import styles from '../precedents/precedents.module.css';
import { ReportHeading } from './report-list';
import { SanctionList } from './sanction-list';

export function OwnConductScreen() {
  const query = useRoute('GET /me/conduct', {}, MY_NOTIFICATIONS_TOPIC);
  return (
    <Page narrow title={t('conduct.own.title')} lead={t('conduct.own.lead')}>
      <Loaded query={query}>
        {({ sanctions, reports }) => (
          <>
            <Section title={t('conduct.file.sanctions')}>
              {sanctions.length > 0 ? (
                <SanctionList sanctions={sanctions} />
              ) : (
                <p className="muted">{t('conduct.own.noSanctions')}</p>
              )}
            </Section>
            <Section title={t('conduct.own.reports')}>
              {reports.length === 0 ? (
                <p className="muted">{t('conduct.own.noReports')}</p>
              ) : (
                <Entries label={t('conduct.own.reports')}>
                  {reports.map(({ id, at, person, note, outcome }) => (
                    <li key={id}>
                      <div className={styles.text}>
                        <ReportHeading person={person} outcome={outcome} />
                        <p dir="auto">{note}</p>
                        <p className={styles.byline}>
                          <LocalTime at={at} />
                        </p>
                      </div>
                    </li>
                  ))}
                </Entries>
              )}
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
