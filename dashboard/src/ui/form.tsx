'use client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from './badge';
import { Button, type ButtonProps } from './button';
import { Row, Stack } from './layout';

/** Reads what was typed in the field of that `name`. */
export type FormValues = (name: string) => string;

interface FormProps {
  /** The label of the submit button. */
  submit: string;
  variant?: ButtonProps['variant'];
  /** If it throws, the error is shown and the fields keep their text. */
  onSubmit: (value: FormValues) => Promise<unknown>;
  /** More buttons, beside the submit button. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Form({ submit, variant = 'primary', onSubmit, actions, children }: FormProps) {
  const sending = useMutation({
    mutationFn: (data: FormData) =>
      onSubmit((name) => {
        const value = data.get(name);
        return typeof value === 'string' ? value : '';
      }),
  });
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!sending.isPending) sending.mutate(new FormData(event.currentTarget));
      }}
    >
      <Stack>
        {children}
        {sending.error && <Notice tone="danger">{sending.error.message}</Notice>}
        <Row>
          <Button type="submit" variant={variant} busy={sending.isPending}>
            {submit}
          </Button>
          {actions}
        </Row>
      </Stack>
    </form>
  );
}
