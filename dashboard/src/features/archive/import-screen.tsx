'use client';
import { type ImportProgress, type ImportReport, RECORD_LIMITS } from '@tradecraft/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh, useMe } from '../../api';
import {
  Button,
  EmptyState,
  Field,
  Link,
  Notice,
  Page,
  Panel,
  plural,
  Section,
  Skeleton,
  Table,
} from '../../ui';
import styles from './archive.module.css';
import { importRecords, MEGABYTES, useMayImport } from './import-records';

function Report({ imported, duplicates, rejected, problems, games }: ImportReport) {
  const [only] = games.length === 1 ? games : [];
  const way = only ? (
    <Button href={`/games/${only.id}/replay`}>Replay it</Button>
  ) : (
    <Button href="/archive?source=imported">See the games</Button>
  );
  return (
    <>
      <Notice tone={rejected > 0 ? 'brass' : 'good'} actions={games.length > 0 && way}>
        <b>Imported {plural(imported, 'game')}.</b>
        {duplicates > 0 && ` ${plural(duplicates, 'was', 'were')} here already.`}
        {rejected > 0 && ` ${plural(rejected, 'record was', 'records were')} rejected.`}
      </Notice>
      {rejected > 0 && (
        <Section
          title="Rejected records"
          lead={`Mend them and import the whole file again.${rejected > problems.length ? ` Only the first ${problems.length} are listed.` : ''}`}
        >
          <Table
            caption="Rejected records"
            rows={problems}
            rowKey={(_, index) => index}
            columns={[
              { header: 'Line', numeric: true, cell: ({ line }) => line },
              { header: 'Move', numeric: true, cell: ({ move }) => move ?? '–' },
              { header: 'Problem', cell: ({ message }) => <p className={styles.problem}>{message}</p> },
            ]}
          />
        </Section>
      )}
    </>
  );
}

function Importer() {
  const [progress, setProgress] = useState<ImportProgress>();
  const upload = useMutation({
    mutationFn: (file: File) => importRecords(file, setProgress),
    onMutate: () => setProgress(undefined),
    onSettled: () => refresh('/archive'),
  });
  return (
    <>
      <Panel>
        <Field
          type="file"
          label="File of records"
          hint={`JSON with a record a line, as Tradecraft exports it. Up to ${MEGABYTES} MB and ${RECORD_LIMITS.upload.records.toLocaleString('en')} games.`}
          accept=".jsonl,.ndjson,.json,.txt"
          disabled={upload.isPending}
          // Or else picking the same file again, once it is mended, would do nothing.
          onClick={(event) => (event.currentTarget.value = '')}
          onChange={({ target }) => target.files?.[0] && upload.mutate(target.files[0])}
        />
        {upload.isPending && (
          <label className={styles.progress}>
            {progress
              ? `Checked ${progress.done} of ${plural(progress.total, 'record')}`
              : 'Sending the file'}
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
      eyebrow={<Link href="/archive">Archive</Link>}
      title="Import games"
      lead="Each record is played through the turn rules. Good ones load even when others are rejected, and none loads twice. Imported games are public, marked as imported and never rated."
    >
      {loading && <Skeleton />}
      {mayImport && <Importer />}
      {!loading && !mayImport && (
        <EmptyState
          title="This is for the site’s staff"
          action={<Button href="/account?next=/archive/import">Sign in</Button>}
        >
          Its admins, organisers and moderators can import games. A role in one league is not enough.
        </EmptyState>
      )}
    </Page>
  );
}
