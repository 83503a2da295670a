import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ team: '_' }];

export default function SquadLayout({ children }: { children: ReactNode }) {
  return children;
}
