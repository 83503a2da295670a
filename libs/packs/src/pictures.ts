import { once, readDataFile } from './data-file';
import type { Card, Pack } from './pack';

interface Motif {
  icon: string;
  name: string;
  place: keyof typeof PLACES;
  x: number;
  y: number;
  scale: number;
}

/** What scripts/make-pictures.mjs writes. A card's first motif is its main one. */
interface PictureData {
  credit: string;
  cards: Motif[][];
  paths: Record<string, string>;
}

const PLACES = {
  main: 'Large',
  on: 'On top of it',
  atop: 'On its head',
  in: 'Rising out of it',
  by: 'Beside it',
  above: 'Above it',
};

// Every card has the same inks, none of them red or blue, so that a colour never suggests an identity.
const PAPER = '#fbf7ec';
const INKS = ['#2e2a25', '#b57b00', '#3f7d44'];
const HALO = 18;

const data = once(() => JSON.parse(readDataFile('pack-pictures.json')) as PictureData);
const scenesById = once(() => new Map(data().cards.map((motifs) => [idOf(motifs), motifs])));

const idOf = (motifs: Motif[]) => motifs.map(({ icon }) => icon).join('-');

export const picturePack = (): Pack => ({
  id: 'pictures',
  name: 'Pictures',
  description: 'Two or three things in every picture, so that each can be read in several ways.',
  language: 'en',
  kind: 'pictures',
  cards: data().cards.map(cardOf),
  credit: data().credit,
});

function cardOf(motifs: Motif[]): Card {
  const names = motifs.map(({ name }) => name);
  const label = `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
  return {
    word: label.charAt(0).toUpperCase() + label.slice(1),
    picture: `/api/v1/pictures/${idOf(motifs)}.svg`,
    description: motifs.map(({ place, name }) => `${PLACES[place]}: ${name}.`).join(' '),
  };
}

/** The square SVG of a built-in picture card. `id` is the file name in the card's `picture`, without `.svg`. */
export function builtInPicture(id: string): string | undefined {
  const motifs = scenesById().get(id);
  if (!motifs) return undefined;
  const backToFront = motifs
    .map((motif, index) => ({ ...motif, ink: INKS[index] }))
    .sort((one, other) => Number(other.place === 'in') - Number(one.place === 'in'));
  // A stroke in the paper's colour, under the fill, knocks each motif out of those behind it.
  const shapes = backToFront.map(
    ({ icon, ink, x, y, scale }) =>
      `<path transform="translate(${x} ${y}) scale(${scale})" fill="${ink}" ` +
      `stroke-width="${Math.round(HALO / scale)}" d="${data().paths[icon]}"/>`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><metadata>${data().credit}</metadata>` +
    `<rect width="512" height="512" fill="${PAPER}"/>` +
    `<g stroke="${PAPER}" stroke-linejoin="round" paint-order="stroke">${shapes.join('')}</g></svg>`
  );
}
