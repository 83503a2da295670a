// What other screens show of the analysis. Each is fetched only when it is needed, to keep those screens light.
import dynamic from 'next/dynamic';

export const Story = dynamic(() => import('./story').then((loaded) => loaded.Story), { ssr: false });

export const TournamentHighlights = dynamic(
  () => import('./highlights').then((loaded) => loaded.TournamentHighlights),
  { ssr: false },
);
