import type { ReactNode } from 'react';
import { DialogButton, Form, type FormValues, Row, toast } from '../../../ui';
import styles from './repairs.module.css';

/** Something that can be repaired, with its buttons. */
export function RepairRow({
  title,
  text,
  children,
}: {
  title: ReactNode;
  text: ReactNode;
  children?: ReactNode;
}) {
  return (
    <li className={styles.row}>
      <p>
        <b>{title}</b> <span className="muted">{text}</span>
      </p>
      {children && <Row>{children}</Row>}
    </li>
  );
}

interface StaffActionProps {
  label: string;
  heading: string;
  /** Say what will happen. */
  effect: ReactNode;
  done: string;
  danger?: boolean;
  perform: (value: FormValues) => Promise<unknown>;
  children?: ReactNode;
}

/** A button that says what it will do, takes its fields, and then does it. */
export function StaffAction({ label, heading, effect, done, danger, perform, children }: StaffActionProps) {
  return (
    <DialogButton
      size="small"
      heading={heading}
      content={(close) => (
        <Form
          submit={label}
          variant={danger ? 'danger' : 'primary'}
          onSubmit={async (value) => {
            await perform(value);
            close();
            toast(done);
          }}
        >
          <p>{effect}</p>
          {children}
        </Form>
      )}
    >
      {label}…
    </DialogButton>
  );
}
