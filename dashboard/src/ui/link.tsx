import NextLink from 'next/link';
import type { ComponentProps } from 'react';

/** Without prefetching, so that a phone at the table loads only the page that it shows. */
export function Link(props: ComponentProps<typeof NextLink>) {
  return <NextLink prefetch={false} {...props} />;
}
