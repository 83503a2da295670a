import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ id: '_' }];

export default function TournamentLayout({ children }: { children: ReactNode }) {
  return children;
}
