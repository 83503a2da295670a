// What other screens show of nights. Each is fetched only when it is needed, to keep those screens light.
import dynamic from 'next/dynamic';

export const NightLobby = dynamic(() => import('./in-game').then((loaded) => loaded.NightLobby), {
  ssr: false,
});
export const BackToNight = dynamic(() => import('./in-game').then((loaded) => loaded.BackToNight), {
  ssr: false,
});
export const NightsOn = dynamic(() => import('./home-card').then((loaded) => loaded.NightsOn), {
  ssr: false,
});
