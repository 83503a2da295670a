import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ id: '_' }];

export default function NightLayout({ children }: { children: ReactNode }) {
  return children;
}
