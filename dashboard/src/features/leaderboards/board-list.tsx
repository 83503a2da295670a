'use client';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Address, type ItemOf, useRoutePages } from '../../api';
import { t } from '../../i18n';
import { Button, type Column, EmptyState, Field, Loaded, LoadMore, Row, Stack, Table } from '../../ui';
import styles from './leaderboards.module.css';

const TYPING_PAUSE_MS = 250;
export const ROWS_A_PAGE = 25;

export function Rank({ rank }: { rank: number }) {
  return (
    <span className={styles.rank} data-top={rank <= 3 || undefined}>
      {rank}
    </span>
  );
}

type BoardRoute = 'GET /leaderboards' | 'GET /best-scores';

interface BoardListProps<Name extends BoardRoute, Item = ItemOf<Name>> {
  caption: string;
  route: Name;
  /** The address of the board, searched for `q`. */
  address: (q: string) => Address<Name>;
  exportHref: (q: string, format: 'csv' | 'json') => string;
  topic: string;
  /** What chooses the board, beside the search box. */
  chooser?: ReactNode;
  columns: Column<Item>[];
  rowKey: (item: Item) => string;
  highlight: (item: Item) => boolean;
  empty: ReactNode;
  note: string;
}

/** A ranked list that is paged, searched, exported and kept up to date. */
export function BoardList<Name extends BoardRoute>({
  route,
  address,
  exportHref,
  topic,
  chooser,
  empty,
  note,
  ...table
}: BoardListProps<Name>) {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = useRoutePages(route, address(q), topic);

  const nothing = q ? (
    <EmptyState title={t('leaderboards.noName')}>{t('leaderboards.noNameText')}</EmptyState>
  ) : (
    empty
  );
  return (
    <Stack>
      <div className={styles.filters}>
        {chooser}
        <Field
          label={t('leaderboards.findName')}
          type="search"
          dir="auto"
          maxLength={100}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Loaded query={query}>
        {(rows) =>
          rows.length === 0 ? (
            nothing
          ) : (
            <>
              <div className={styles.board}>
                <Table {...table} rows={rows} />
              </div>
              <LoadMore query={query} />
              <Row spread>
                <small className="muted">{note}</small>
                <Row>
                  {(['csv', 'json'] as const).map((format) => (
                    <Button
                      key={format}
                      size="small"
                      icon={<Download />}
                      download
                      href={exportHref(q, format)}
                    >
                      {format.toUpperCase()}
                    </Button>
                  ))}
                </Row>
              </Row>
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
