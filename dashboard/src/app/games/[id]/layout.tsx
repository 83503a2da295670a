import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ id: '_' }];

export default function GameLayout({ children }: { children: ReactNode }) {
  return children;
}
