import type { PeopleQuery, PersonRecord } from '@tradecraft/contracts';
import { useState } from 'react';
import { useMe, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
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

const LISTS = ['all', 'staff', 'suspended'] as const;

function Who({ person: { name, email, guest, roles, suspension, hiddenName } }: { person: PersonRecord }) {
  return (
    <div className={styles.cell}>
      <Row>
        <b>
          <bdi>{name}</bdi>
        </b>
        {roles.map((role) => (
          <Badge key={role} tone="brass">
            {t(`desk.people.role.${role}.title`)}
          </Badge>
        ))}
        {suspension && <Badge tone="danger">{t('desk.people.suspended')}</Badge>}
        {hiddenName && <Badge>{t('desk.people.nameHidden')}</Badge>}
      </Row>
      <span className="muted">{email ?? (guest ? t('desk.people.guest') : t('desk.people.account'))}</span>
    </div>
  );
}

export function PeopleList() {
  const { holds } = useMe();
  const isAdmin = holds('admin');
  const [q, search] = useSearchField(isAdmin ? t('desk.people.searchAll') : t('desk.people.search'));
  const [list, setList] = useState<PeopleQuery['list']>('all');
  const [chosen, choose] = useState<PersonRecord>();
  const people = useRoutePages('GET /people', { query: { q, list } });
  const managed = people.data ? people.data.find(({ id }) => id === chosen?.id) : chosen;
  // A change can take someone off the list. Their dialog must not come back when they do.
  if (chosen && !managed) choose(undefined);

  const columns: Column<PersonRecord>[] = [
    { header: t('desk.people.person'), cell: (person) => <Who person={person} /> },
    { header: t('desk.people.joined'), optional: true, cell: ({ joinedAt }) => <LocalTime at={joinedAt} /> },
    {
      header: t('desk.people.manage'),
      hideHeader: true,
      numeric: true,
      cell: (person) =>
        (isAdmin || person.roles.length === 0) && (
          <Button
            size="small"
            aria-label={t('desk.people.manageOne', { name: person.name })}
            onClick={() => choose(person)}
          >
            {t('desk.people.manage')}
          </Button>
        ),
    },
  ];
  return (
    <Stack>
      {!people.error && (
        <Row spread>
          {search}
          <Segmented
            label={t('desk.people.show')}
            hideLabel
            options={LISTS.map((value) => ({ value, label: t(`desk.people.list.${value}`) }))}
            value={list}
            onChange={setList}
          />
        </Row>
      )}
      <Loaded query={people}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState title={t('desk.people.empty')}>
              {q ? t('desk.people.shorter') : t('desk.people.lookUnderAll')}
            </EmptyState>
          ) : (
            <Table caption={t('desk.people.caption')} columns={columns} rows={rows} rowKey={({ id }) => id} />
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
