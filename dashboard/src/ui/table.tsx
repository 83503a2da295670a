import type { ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Item> {
  header: string;
  cell: (item: Item, index: number) => ReactNode;
  /** Aligned right, in figures of one width. */
  numeric?: boolean;
  /** Left out on a phone. */
  optional?: boolean;
  /** For a column of buttons. */
  hideHeader?: boolean;
}

interface TableProps<Item> {
  /** Names the table for screen readers. */
  caption: string;
  columns: Column<Item>[];
  rows: readonly Item[];
  rowKey: (item: Item, index: number) => string | number;
  highlight?: (item: Item) => boolean;
}

export function Table<Item>({ caption, columns, rows, rowKey, highlight }: TableProps<Item>) {
  const traits = ({ numeric, optional }: Column<Item>) => ({
    'data-numeric': numeric || undefined,
    'data-optional': optional || undefined,
  });
  return (
    <div className={styles.frame} role="group" aria-label={caption} tabIndex={0}>
      <table className={styles.table}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className="stamp muted" {...traits(column)}>
                <span className={column.hideHeader ? 'visually-hidden' : undefined}>{column.header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((item, index) => (
            <tr key={rowKey(item, index)} className={highlight?.(item) ? styles.highlight : undefined}>
              {columns.map((column) => (
                <td key={column.header} {...traits(column)}>
                  {column.cell(item, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
