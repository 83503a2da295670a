import { UserSearch } from 'lucide-react';
import { useMe, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { DialogButton, EmptyState, Link, Loaded, Row, Stack, useSearchField } from '../../../ui';
import { Entries } from '../precedents/entries';
import styles from '../precedents/precedents.module.css';
import { filePath } from './report-list';

function Search({ league }: { league: string | null }) {
  const [q, field] = useSearchField(t('conduct.find.name'));
  const query = useRoute('GET /player-files', { query: { league, q } });
  return (
    <Stack gap={3}>
      <p className="muted">{t('conduct.find.lead')}</p>
      <Row>{field}</Row>
      <Loaded query={query}>
        {({ items, more }) =>
          items.length === 0 ? (
            <EmptyState title={t('conduct.find.nobody')}>{t('conduct.find.nobodyText')}</EmptyState>
          ) : (
            <>
              <Entries label={t('conduct.find.found')}>
                {items.map(({ person, team, league: { id, name } }) => (
                  <li key={person.id + id}>
                    <div className={styles.text}>
                      <Link href={filePath(person.id, id)}>
                        <bdi>{person.name}</bdi>
                      </Link>
                      <p className={styles.byline}>
                        {team && (
                          <>
                            <bdi>{team}</bdi> ·{' '}
                          </>
                        )}
                        <bdi>{name}</bdi>
                      </p>
                    </div>
                  </li>
                ))}
              </Entries>
              {more && <p className="muted">{t('conduct.find.more')}</p>}
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

/** The way to the file of someone whom nobody has reported. Casual games have the list of people instead. */
export function FindPlayer({ league }: { league: string | null }) {
  const { person, holds } = useMe();
  if (!holds('admin') && !person?.grants.some((grant) => grant.league)) return null;
  return (
    <DialogButton
      icon={<UserSearch />}
      heading={t('conduct.find.title')}
      content={() => <Search league={league} />}
    >
      {t('conduct.find.open')}
    </DialogButton>
  );
}
