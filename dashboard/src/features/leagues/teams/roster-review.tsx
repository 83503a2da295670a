import type { RosterPreview } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { rich, t } from '../../../i18n';
import { ActionButton, Badge, Grid, Notice, Stack, Table } from '../../../ui';
import { NextStep } from '../shared/parts';
import { RoleMark, SquadCard } from './team-card';

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'start' });

interface RosterReviewProps {
  preview: RosterPreview;
  /** A newer preview is on its way. */
  isStale: boolean;
  onImport: () => Promise<unknown>;
  children?: ReactNode;
}

function Verdict({ preview, isStale, onImport }: RosterReviewProps) {
  const { problems, newTeams, newPlayers } = preview;
  if (problems.length > 0) {
    return (
      <>
        <Notice tone="danger">{rich('rosterImport.problemCount', { count: problems.length })}</Notice>
        <Table
          caption={t('rosterImport.problems')}
          rows={problems}
          rowKey={(_, index) => index}
          columns={[
            { header: t('rosterImport.row'), cell: ({ row }) => <b>{row || t('rosterImport.wholeFile')}</b> },
            { header: t('rosterImport.problem'), cell: ({ message }) => message },
          ]}
        />
      </>
    );
  }
  if (newTeams + newPlayers === 0) return <Notice tone="good">{t('rosterImport.nothingNew')}</Notice>;
  return (
    <NextStep
      title={t('rosterImport.add', { newTeams, newPlayers })}
      actions={
        <ActionButton variant="primary" disabled={isStale} action={onImport}>
          {t('rosterImport.import')}
        </ActionButton>
      }
    >
      <p className="muted">{t('rosterImport.noProblems')}</p>
    </NextStep>
  );
}

export function RosterReview({ preview, children, ...verdict }: RosterReviewProps) {
  const faultyRows = new Set(preview.problems.map(({ row }) => row));
  return (
    <Stack ref={bringIntoView} style={{ scrollMarginTop: '6rem' }}>
      <Verdict preview={preview} {...verdict} />
      {preview.notes.length > 0 && (
        <Notice>
          <ul className="plain-list">
            {preview.notes.map(({ row, message }, index) => (
              <li key={index}>{t('file.problemInRow', { row, problem: message })}</li>
            ))}
          </ul>
        </Notice>
      )}
      {children}
      <Grid min="19rem">
        {preview.teams.map(({ name, isNew, players }) => (
          <SquadCard
            key={name}
            title={<bdi>{name}</bdi>}
            action={
              <Badge tone={isNew ? 'good' : 'neutral'}>
                {isNew ? t('rosterImport.new') : t('rosterImport.known')}
              </Badge>
            }
          >
            {players.map((player, index) => (
              <li key={index}>
                <span>
                  <bdi>{player.name}</bdi> <RoleMark role={player.role} />{' '}
                  {player.isNew && !isNew && <Badge tone="good">{t('rosterImport.new')}</Badge>}
                </span>
                {faultyRows.has(player.row) ? (
                  <Badge tone="danger">{t('rosterImport.rowNumber', { row: player.row })}</Badge>
                ) : (
                  <small className="muted">{t('rosterImport.rowNumber', { row: player.row })}</small>
                )}
              </li>
            ))}
          </SquadCard>
        ))}
      </Grid>
    </Stack>
  );
}
