import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ id: '_' }];

export default function LeagueLayout({ children }: { children: ReactNode }) {
  return children;
}
