import dynamic from 'next/dynamic';
import { Skeleton } from '../../../ui';

export const Markdown = dynamic(() => import('./markdown').then((loaded) => loaded.Markdown), {
  loading: () => <Skeleton rows={1} />,
});
