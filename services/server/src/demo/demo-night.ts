import type { NightView } from '@tradecraft/contracts';
import type { Entrance } from './entrances';
import type { OwnApi } from './own-api';
import type { StandIns } from './stand-ins';

const PLAYERS = 'Amber Beige Coral Denim Ebony Fern Gold Hazel Indigo Jade Khaki Lilac'
  .split(' ')
  .map((colour) => `${colour}bot`);
const SLOPPINESS = 0.2;

/** A mixer whose first round bots are playing. The visitor draws the others, and can join from a phone. */
export async function openNight(
  visitor: OwnApi,
  bots: StandIns,
): Promise<{ entrance: Entrance; screen: string }> {
  const host = await visitor.asGuest('Demo Host');
  const { id, door } = await host.post<NightView>('/nights', { name: 'Demo Night' });
  for (const name of PLAYERS) {
    const player = await visitor.asGuest(name);
    bots.people.set(player.session?.person.id ?? '', SLOPPINESS);
    await player.post(`/night-codes/${door?.code}/people`, {});
  }
  for (const type of ['draw', 'start-round']) await host.post(`/nights/${id}/commands`, { type, round: 1 });
  return {
    entrance: { role: 'host', person: host.session?.person.id ?? '', next: `/nights/${id}/host` },
    screen: `/nights/${id}/screen?code=${door?.code}`,
  };
}
