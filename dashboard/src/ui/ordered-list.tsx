import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { t } from '../i18n';
import { Button } from './button';
import { Field } from './fields';
import styles from './ordered-list.module.css';

interface OrderedListProps<Item> {
  label: string;
  items: Item[];
  onChange: (items: Item[]) => void;
  removable?: boolean;
}

export function OrderedList<Item extends { id: string; name: string; text?: string }>({
  label,
  items,
  onChange,
  removable,
}: OrderedListProps<Item>) {
  const without = (item: Item) => items.filter((other) => other !== item);
  const move = (item: Item, to: number) => onChange(without(item).toSpliced(Math.max(0, to), 0, item));

  return (
    <ol className={`plain-list ${styles.list}`} aria-label={label}>
      {items.map((item, index) => (
        <li key={item.id}>
          <Field
            key={index}
            className={styles.place}
            label={t('ui.order.place', { name: item.name })}
            hideLabel
            inputMode="numeric"
            defaultValue={index + 1}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              event.currentTarget.blur();
            }}
            onBlur={({ target }) => {
              const to = parseInt(target.value) - 1;
              target.value = String(index + 1);
              if (to >= 0 && to !== index) move(item, to);
            }}
          />
          <span>
            <bdi>{item.name}</bdi>
            {item.text && <small className="muted">{item.text}</small>}
          </span>
          <Button
            size="small"
            variant="quiet"
            icon={<ArrowUp />}
            aria-label={t('ui.order.up', { name: item.name })}
            onClick={() => move(item, index - 1)}
          />
          <Button
            size="small"
            variant="quiet"
            icon={<ArrowDown />}
            aria-label={t('ui.order.down', { name: item.name })}
            onClick={() => move(item, index + 1)}
          />
          {removable && (
            <Button
              size="small"
              variant="quiet"
              icon={<X />}
              aria-label={t('ui.order.remove', { name: item.name })}
              onClick={() => onChange(without(item))}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
