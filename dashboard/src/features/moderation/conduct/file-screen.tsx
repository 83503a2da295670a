'use client';
import { type PlayerFile, REPORTS_TOPIC } from '@tradecraft/contracts';
import { useRoute, withSearch } from '../../../api';
import { t } from '../../../i18n';
import { Link, LoadedPage, Page, Section, useSearchParam } from '../../../ui';
import { useLeagueScope } from '../../leagues/shared/league-scope';
import { Suspend } from '../people/sanctions';
import { RulingList } from '../precedents/ruling-list';
import { ReportList } from './report-list';
import { SanctionList } from './sanction-list';
import { Impose, Lift } from './sanction-tools';

function File({ file, league }: { file: PlayerFile; league?: string }) {
  const { person, team, sanctions, reports, reportsMade, invalidClues, maySanction } = file;
  return (
    <Page
      narrow
      title={person.name}
      eyebrow={
        <>
          <Link href={withSearch('/desk/reports', { league })}>{t('desk.title')}</Link> ·{' '}
          {t('conduct.file.title')}
        </>
      }
      lead={
        <>
          {team && t('conduct.file.team', { team })} {t('conduct.file.made', { count: reportsMade })}
        </>
      }
      actions={
        maySanction && (
          <>
            <Impose person={person} league={league} />
            {!league && <Suspend person={person} />}
          </>
        )
      }
    >
      <Section title={t('conduct.file.sanctions')}>
        {sanctions.length > 0 ? (
          <SanctionList
            sanctions={sanctions}
            action={(sanction) => maySanction && <Lift sanction={sanction} />}
          />
        ) : (
          <p className="muted">{t('conduct.file.noSanctions')}</p>
        )}
      </Section>
      <Section title={t('conduct.file.reports')}>
        {reports.length > 0 ? (
          <ReportList reports={reports} inFile />
        ) : (
          <p className="muted">{t('conduct.file.noReports')}</p>
        )}
      </Section>
      <Section title={t('conduct.file.clues')}>
        {invalidClues.length > 0 ? (
          <RulingList rulings={invalidClues} />
        ) : (
          <p className="muted">{t('conduct.file.noClues')}</p>
        )}
      </Section>
    </Page>
  );
}

export function FileScreen() {
  const league = useLeagueScope();
  const [person] = useSearchParam('person');
  const address = league === undefined ? null : { params: { id: person ?? '-' }, query: { league } };
  return (
    <LoadedPage
      narrow
      title={t('conduct.file.title')}
      query={useRoute('GET /people/:id/file', address, REPORTS_TOPIC)}
    >
      {(file) => <File file={file} league={league ?? undefined} />}
    </LoadedPage>
  );
}
