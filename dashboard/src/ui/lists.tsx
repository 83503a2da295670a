import type { ComponentProps, ReactNode } from 'react';
import { Row } from './layout';
import styles from './lists.module.css';
import { LoadMore } from './load-more';
import { Loaded } from './states';

/** Filters and buttons above a list. Left off paper. */
export const Toolbar = ({ children }: { children: ReactNode }) => (
  <Row className={styles.toolbar} data-print="hide">
    {children}
  </Row>
);

interface PagedProps<Item> {
  query: ComponentProps<typeof Loaded<Item[]>>['query'] & ComponentProps<typeof LoadMore>['query'];
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function Paged<Item>({ query, empty, children }: PagedProps<Item>) {
  return (
    <>
      <Loaded query={query}>{(items) => (items.length > 0 ? children(items) : empty)}</Loaded>
      <LoadMore query={query} />
    </>
  );
}

export function Facts({ facts }: { facts: [term: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(([term, value]) => (
        <div key={term}>
          <dt className="stamp muted">{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
