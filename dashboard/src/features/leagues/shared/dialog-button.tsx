import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps, Dialog } from '../../../ui';

interface DialogButtonProps extends Omit<ButtonProps, 'content'> {
  heading: string;
  wide?: boolean;
  content: (close: () => void) => ReactNode;
}

export function DialogButton({ heading, wide, content, ...button }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && (
        <Dialog title={heading} wide={wide} onClose={close}>
          {content(close)}
        </Dialog>
      )}
    </>
  );
}
