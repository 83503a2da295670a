'use client';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { t } from '../i18n';
import { Button } from './button';
import styles from './dialog.module.css';

interface DialogProps {
  /** Leave it out to open the dialog by rendering it. */
  open?: boolean;
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Its content is mounted only while it is open, so a form in it always starts fresh. */
export function Dialog({ open = true, ...props }: DialogProps) {
  return open && <OpenDialog {...props} />;
}

function OpenDialog({ title, onClose, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before it leaves the page gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={clsx(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && !event.currentTarget.open && onClose()}
      onMouseDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className={styles.sheet}>
        <h2 id={titleId} className={styles.title}>
          {title}
        </h2>
        {children}
        {/* Last, so that the first field takes the focus. */}
        <Button
          className={styles.close}
          variant="quiet"
          icon={<X />}
          aria-label={t('ui.close')}
          onClick={onClose}
        />
      </div>
    </dialog>
  );
}
