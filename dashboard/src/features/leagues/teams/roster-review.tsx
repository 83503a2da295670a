import type { RosterPreview } from '@tradecraft/contracts';
import { ActionButton, Badge, Grid, Notice, plural, Stack, Table } from '../../../ui';
import { NextStep } from '../shared/parts';
import { RoleMark, SquadCard } from './team-card';

export const additionsOf = ({ newTeams, newPlayers }: RosterPreview) =>
  `${plural(newTeams, 'team')} and ${plural(newPlayers, 'player')}`;

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'start' });

interface RosterReviewProps {
  preview: RosterPreview;
  onImport: () => Promise<unknown>;
}

function Verdict({ preview, onImport }: RosterReviewProps) {
  const { problems, newTeams, newPlayers } = preview;
  if (problems.length > 0) {
    return (
      <>
        <Notice tone="danger">
          <b>{plural(problems.length, 'problem')} to mend.</b> Nothing was imported. Change the roster and
          preview it again.
        </Notice>
        <Table
          caption="Problems"
          rows={problems}
          rowKey={(_, index) => index}
          columns={[
            { header: 'Row', cell: ({ row }) => <b>{row || 'All'}</b> },
            { header: 'Problem', cell: ({ message }) => message },
          ]}
        />
      </>
    );
  }
  if (newTeams + newPlayers === 0)
    return <Notice tone="good">Everyone on this roster is in the league already.</Notice>;
  return (
    <NextStep
      title={`Add ${additionsOf(preview)}`}
      actions={
        <ActionButton variant="primary" action={onImport}>
          Import the roster
        </ActionButton>
      }
    >
      <p className="muted">No problems were found. This is how the roster reads.</p>
    </NextStep>
  );
}

export function RosterReview({ preview, onImport }: RosterReviewProps) {
  const faultyRows = new Set(preview.problems.map(({ row }) => row));
  return (
    <Stack ref={bringIntoView} style={{ scrollMarginTop: '6rem' }}>
      <Verdict preview={preview} onImport={onImport} />
      <Grid min="19rem">
        {preview.teams.map(({ name, isNew, players }) => (
          <SquadCard
            key={name}
            title={<bdi>{name}</bdi>}
            action={<Badge tone={isNew ? 'good' : 'neutral'}>{isNew ? 'New' : 'In the league'}</Badge>}
          >
            {players.map((player, index) => (
              <li key={index}>
                <span>
                  <bdi>{player.name}</bdi> <RoleMark role={player.role} />{' '}
                  {player.isNew && !isNew && <Badge tone="good">New</Badge>}
                </span>
                {faultyRows.has(player.row) ? (
                  <Badge tone="danger">Row {player.row}</Badge>
                ) : (
                  <small className="muted">Row {player.row}</small>
                )}
              </li>
            ))}
          </SquadCard>
        ))}
      </Grid>
    </Stack>
  );
}
