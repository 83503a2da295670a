'use client';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { API_ROOT, type Search, usePages, useTopic, withSearch } from '../../api';
import { Button, type Column, EmptyState, Field, Loaded, LoadMore, Row, Stack, Table } from '../../ui';
import styles from './leaderboards.module.css';

const TYPING_PAUSE_MS = 250;

export function Rank({ rank }: { rank: number }) {
  return (
    <span className={styles.rank} data-top={rank <= 3 || undefined}>
      {rank}
    </span>
  );
}

interface BoardListProps<Item> {
  caption: string;
  path: string;
  search: Search;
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
export function BoardList<Item>({
  path,
  search,
  topic,
  chooser,
  empty,
  note,
  ...table
}: BoardListProps<Item>) {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = usePages<Item>(path, { ...search, q, limit: 25 });
  useTopic(topic, [path]);

  const nothing = q ? <EmptyState title="No such name here">Try a shorter part of it.</EmptyState> : empty;
  return (
    <Stack>
      <div className={styles.filters}>
        {chooser}
        <Field
          label="Find a name"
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
                  {['csv', 'json'].map((format) => (
                    <Button
                      key={format}
                      size="small"
                      icon={<Download />}
                      download
                      href={withSearch(`${API_ROOT}${path}/export`, { ...search, q, format })}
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
