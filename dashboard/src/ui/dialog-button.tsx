'use client';
import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './button';
import { Dialog } from './dialog';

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
