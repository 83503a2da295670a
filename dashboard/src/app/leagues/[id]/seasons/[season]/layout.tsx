import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ season: '_' }];

export default function SeasonLayout({ children }: { children: ReactNode }) {
  return children;
}
