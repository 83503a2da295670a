import dynamic from 'next/dynamic';

export const MyRequests = dynamic(() => import('./my-requests').then((loaded) => loaded.MyRequests), {
  ssr: false,
});
