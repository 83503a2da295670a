import type { PeopleQuery, PersonRecord } from '@tradecraft/contracts';
import { useState } from 'react';
import { useMe, usePages } from '../../../api';
import {
  Badge,
  Button,
  type Column,
  Dialog,
  EmptyState,
  Loaded,
  LoadMore,
  LocalTime,
  Row,
  Segmented,
  Stack,
  Table,
  useSearchField,
} from '../../../ui';
import styles from './people.module.css';
import { PersonTools } from './person-tools';

const LISTS = [
  { value: 'all', label: 'Everyone' },
  { value: 'staff', label: 'Staff' },
  { value: 'suspended', label: 'Suspended' },
] as const;

function Who({ person: { name, email, guest, roles, suspension, hiddenName } }: { person: PersonRecord }) {
  return (
    <div className={styles.cell}>
      <Row>
        <b>
          <bdi>{name}</bdi>
        </b>
        {roles.map((role) => (
          <Badge key={role} tone="brass">
            {role}
          </Badge>
        ))}
        {suspension && <Badge tone="danger">Suspended</Badge>}
        {hiddenName && <Badge>Name hidden</Badge>}
      </Row>
      <span className="muted">{email ?? (guest ? 'Guest' : 'Account')}</span>
    </div>
  );
}

export function PeopleList() {
  const { holds } = useMe();
  const isAdmin = holds('admin');
  const [q, search] = useSearchField(isAdmin ? 'Search by name or e-mail' : 'Search by name');
  const [list, setList] = useState<PeopleQuery['list']>('all');
  const [chosen, choose] = useState<PersonRecord>();
  const people = usePages<PersonRecord>('/people', { q, list });
  const managed = people.data ? people.data.find(({ id }) => id === chosen?.id) : chosen;
  // A change can take someone off the list. Their dialog must not come back when they do.
  if (chosen && !managed) choose(undefined);

  const columns: Column<PersonRecord>[] = [
    { header: 'Person', cell: (person) => <Who person={person} /> },
    { header: 'Joined', optional: true, cell: ({ joinedAt }) => <LocalTime at={joinedAt} /> },
    {
      header: 'Manage',
      hideHeader: true,
      numeric: true,
      cell: (person) =>
        (isAdmin || person.roles.length === 0) && (
          <Button size="small" aria-label={`Manage ${person.name}`} onClick={() => choose(person)}>
            Manage
          </Button>
        ),
    },
  ];
  return (
    <Stack>
      {!people.error && (
        <Row spread>
          {search}
          <Segmented label="Show" hideLabel options={LISTS} value={list} onChange={setList} />
        </Row>
      )}
      <Loaded query={people}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState title="Nobody here">
              {q ? 'Try a shorter search.' : 'Look under Everyone.'}
            </EmptyState>
          ) : (
            <Table caption="People, newest first" columns={columns} rows={rows} rowKey={({ id }) => id} />
          )
        }
      </Loaded>
      <LoadMore query={people} />
      {managed && (
        <Dialog wide title={managed.name} onClose={() => choose(undefined)}>
          <PersonTools person={managed} />
        </Dialog>
      )}
    </Stack>
  );
}
