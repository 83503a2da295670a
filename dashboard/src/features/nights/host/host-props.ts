import type { NightDesk, NightRoom, NightView } from '@tradecraft/contracts';

export interface HostProps {
  night: NightView;
  desk: NightDesk;
  room: NightRoom;
}
