'use client';
import { ENCODINGS, type FileAccount, type FileQuery, type LeftOut } from '@tradecraft/contracts';
import { type ReactNode, useState } from 'react';
import { t } from '../i18n';
import { Button } from './button';
import { Select } from './fields';
import { Grid, Row, Stack } from './layout';

const LEFT_OUT_AT_FIRST = 8;

interface FileChoicesProps extends Pick<FileAccount, 'encoding' | 'sheet' | 'sheets'> {
  disabled?: boolean;
  onChange: (choice: FileQuery) => void;
  children?: ReactNode;
}

/** The guesses that were made in opening a file, each of which can be changed. */
export function FileChoices({
  encoding,
  sheet,
  sheets = [],
  disabled,
  onChange,
  children,
}: FileChoicesProps) {
  const offered = ENCODINGS.map((value) => ({ value, label: t(`file.encoding.${value}`) }));
  const isOffered = offered.some(({ value }) => value === encoding);
  return (
    <Grid min="19rem">
      {encoding && (
        <Select<string>
          label={t('file.reading.encoding')}
          hint={t('file.reading.encodingHint')}
          options={isOffered ? offered : [{ value: encoding, label: encoding.toUpperCase() }, ...offered]}
          value={encoding}
          disabled={disabled}
          onChange={(chosen) => onChange({ encoding: chosen })}
        />
      )}
      {sheets.length > 1 && (
        <Select
          label={t('file.reading.sheet')}
          options={sheets.map((name) => ({ value: name, label: name }))}
          value={sheet}
          disabled={disabled}
          onChange={(chosen) => onChange({ sheet: chosen })}
        />
      )}
      {children}
    </Grid>
  );
}

export function LeftOutList({ parts, action }: { parts: LeftOut[]; action?: (part: LeftOut) => ReactNode }) {
  const [showsAll, setShowsAll] = useState(false);
  if (parts.length === 0) return null;
  return (
    <Stack gap={2}>
      <b>{t('file.reading.leftOut', { count: parts.length })}</b>
      <ul className="plain-list" style={{ overflowWrap: 'anywhere' }}>
        {(showsAll ? parts : parts.slice(0, LEFT_OUT_AT_FIRST)).map((part, index) => {
          const reason = t(`file.leftOut.${part.reason}`);
          return (
            <li key={index}>
              <bdi>{part.text}</bdi>{' '}
              <small className="muted">
                {part.row > 0 ? t('file.reading.inRow', { reason, row: part.row }) : reason}
              </small>{' '}
              {action?.(part)}
            </li>
          );
        })}
      </ul>
      {!showsAll && parts.length > LEFT_OUT_AT_FIRST && (
        <Row>
          <Button size="small" onClick={() => setShowsAll(true)}>
            {t('file.reading.showAll', { count: parts.length })}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
