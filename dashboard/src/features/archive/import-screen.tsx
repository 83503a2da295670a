'use client';
import { ENCODINGS, type ImportProgress, type ImportReport, RECORD_LIMITS } from '@tradecraft/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { reload, useMe } from '../../api';
import { rich, t } from '../../i18n';
import {
  Button,
  EmptyState,
  Field,
  LeftOutList,
  Link,
  Notice,
  Page,
  Panel,
  Section,
  Select,
  Skeleton,
  Table,
} from '../../ui';
import styles from './archive.module.css';
import { importRecords, MEGABYTES, useMayImport } from './import-records';

function Report({ imported, duplicates, rejected, problems, games, encoding, ignored }: ImportReport) {
  const [only] = games.length === 1 ? games : [];
  const way = only ? (
    <Button href={`/games/${only.id}/replay`}>{t('recordImport.replay')}</Button>
  ) : (
    <Button href="/archive?source=imported">{t('recordImport.seeGames')}</Button>
  );
  return (
    <>
      <Notice tone={rejected > 0 ? 'brass' : 'good'} actions={games.length > 0 && way}>
        {rich('recordImport.outcome', { imported, duplicates, rejected, encoding: encoding.toUpperCase() })}
      </Notice>
      <LeftOutList parts={ignored.map((text) => ({ row: 0, text, reason: 'field' }))} />
      {rejected > 0 && (
        <Section
          title={t('recordImport.rejected')}
          lead={
            rejected > problems.length
              ? t('recordImport.mendFirst', { count: problems.length })
              : t('recordImport.mend')
          }
        >
          <Table
            caption={t('recordImport.rejected')}
            rows={problems}
            rowKey={(_, index) => index}
            columns={[
              { header: t('recordImport.line'), numeric: true, cell: ({ line }) => line },
              { header: t('recordImport.move'), numeric: true, cell: ({ move }) => move ?? '–' },
              {
                header: t('recordImport.problem'),
                cell: ({ message }) => <p className={styles.problem}>{message}</p>,
              },
            ]}
          />
        </Section>
      )}
    </>
  );
}

function Importer() {
  const [progress, setProgress] = useState<ImportProgress>();
  const [encoding, setEncoding] = useState('');
  const upload = useMutation({
    mutationFn: (file: File) => importRecords(file, encoding, setProgress),
    onMutate: () => setProgress(undefined),
    onSettled: () => reload('GET /archive'),
  });
  return (
    <>
      <Panel>
        <Field
          type="file"
          label={t('recordImport.file')}
          hint={t('recordImport.fileHint', { megabytes: MEGABYTES, records: RECORD_LIMITS.upload.records })}
          accept=".jsonl,.ndjson,.json,.txt"
          disabled={upload.isPending}
          // Or else picking the same file again, once it is mended, would do nothing.
          onClick={(event) => (event.currentTarget.value = '')}
          onChange={({ target }) => target.files?.[0] && upload.mutate(target.files[0])}
        />
        <Select<string>
          label={t('file.reading.encoding')}
          hint={t('recordImport.encodingHint')}
          options={[
            { value: '', label: t('recordImport.guess') },
            ...ENCODINGS.map((value) => ({ value, label: t(`file.encoding.${value}`) })),
          ]}
          value={encoding}
          onChange={setEncoding}
        />
        {upload.isPending && (
          <label className={styles.progress}>
            {progress ? t('recordImport.progress', progress) : t('recordImport.sending')}
            <progress value={progress?.done} max={progress?.total} />
          </label>
        )}
      </Panel>
      {upload.error && <Notice tone="danger">{upload.error.message}</Notice>}
      <div className={styles.report} aria-live="polite">
        {upload.data && <Report {...upload.data} />}
      </div>
    </>
  );
}

export function ImportScreen() {
  const { loading } = useMe();
  const mayImport = useMayImport();
  return (
    <Page
      narrow
      eyebrow={<Link href="/archive">{t('archive.title')}</Link>}
      title={t('recordImport.title')}
      lead={t('recordImport.lead')}
    >
      {loading && <Skeleton />}
      {mayImport && <Importer />}
      {!loading && !mayImport && (
        <EmptyState
          title={t('recordImport.staffOnly')}
          action={<Button href="/account?next=/archive/import">{t('recordImport.signIn')}</Button>}
        >
          {t('recordImport.staffOnlyText')}
        </EmptyState>
      )}
    </Page>
  );
}
