import type { ReactNode } from 'react';

export const generateStaticParams = () => [{ number: '_' }];

export default function MatchLayout({ children }: { children: ReactNode }) {
  return children;
}
