import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ id: '_' }];

export default function PackLayout({ children }: { children: ReactNode }) {
  return children;
}
