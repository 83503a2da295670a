import type { ReactNode } from 'react';
import { Panel, Row, Stack } from '../../../ui';
import styles from '../teams/teams.module.css';

export const ItemList = ({ children }: { children: ReactNode }) => (
  <Panel>
    <ul className="plain-list">{children}</ul>
  </Panel>
);

/** A few lines about someone or something, with its buttons beside them or, on a phone, below. */
export const Item = ({ children, actions }: { children: ReactNode; actions?: ReactNode }) => (
  <li className={styles.member}>
    <Stack gap={1}>{children}</Stack>
    {actions && <Row>{actions}</Row>}
  </li>
);
