// Places a scene's motifs by their real outlines, so that a hat sits on the head and not on the head's bounding box.

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{ x: number, y: number, scale: number }} Placement
 * @typedef {{ outline: Point[], place: string }} Motif The outline is the inked points of a grid over the icon.
 */

/** The grid's spacing, in the units of a 512-unit icon. */
export const STEP = 4;
const CARD = 512;
const MARGIN = 26;
const MAIN_SIZE = 512;
/** Small motifs stay large enough to be made out on a phone. */
const SMALL_SIZE = { ofTwo: 310, ofThree: 255 };
/** How much of a motif's height goes below the surface that it rests on. */
const SINK = /** @type {Record<string, number>} */ ({ on: 0.07, atop: 0.24, in: 0.16 });

/** @param {Point[]} points */
function bounds(points) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { left, top, right, bottom, width: right - left, height: bottom - top };
}

/** @type {(points: Point[], placement: Placement) => Point[]} */
const moved = (points, { x, y, scale }) => points.map(([px, py]) => [x + px * scale, y + py * scale]);

/** @type {(outline: Point[], size: number) => Placement} */
function atOrigin(outline, size) {
  const { left, top, width, height } = bounds(outline);
  const scale = size / Math.max(width, height);
  return { x: -left * scale, y: -top * scale, scale };
}

/**
 * Lowers a motif onto the main one.
 * @type {(small: Point[], main: Point[], place: string) => Point}
 */
function rest(small, main, place) {
  const [own, under] = [bounds(small), bounds(main)];
  const summit = bounds(main.filter(([, y]) => y < under.top + under.height * 0.15));
  const { left, width } = place === 'on' ? under : summit;
  const middle = left + width / 2;
  const beneath = main.filter(([x]) => Math.abs(x - middle) < own.width * 0.2);
  const surface = beneath.length > 0 ? bounds(beneath).top : summit.top;
  return [middle - own.width / 2, surface - own.height * (1 - (SINK[place] ?? 0))];
}

/**
 * Tucks a motif into a corner: as close as it can come, for a compact picture, while hiding little.
 * @type {(small: Point[], taken: Point[], main: Point[], place: string) => Point}
 */
function tuck(small, taken, main, place) {
  const [own, all, { top, bottom }] = [bounds(small), bounds(taken), bounds(main)];
  const cell = (/** @type {number} */ x, /** @type {number} */ y) =>
    Math.floor(x / 24) * 1000 + Math.floor(y / 24);
  const inked = new Set(taken.map(([x, y]) => cell(x, y)));
  const probes = small.filter((_, index) => index % 13 === 0);
  const [highest, lowest] =
    place === 'by' ? [bottom - own.height, bottom - own.height * 0.4] : [top - own.height * 0.8, top + 20];

  let best = { cost: Infinity, at: /** @type {Point} */ ([0, 0]) };
  for (let y = highest; y <= lowest; y += 12) {
    for (let x = all.right; x >= all.left - own.width; x -= 12) {
      const hidden = probes.filter(([px, py]) => inked.has(cell(x + px, y + py))).length / probes.length;
      const width = Math.max(all.right, x + own.width) - Math.min(all.left, x);
      const height = Math.max(all.bottom, y + own.height) - Math.min(all.top, y);
      const cost = Math.max(width, height) + (width + height) * 0.05 + hidden * (place === 'by' ? 520 : 1400);
      if (cost < best.cost) best = { cost, at: [x, y] };
    }
  }
  return best.at;
}

/**
 * Where each motif goes on the card. The first is the main one.
 * @type {(motifs: Motif[]) => Placement[]}
 */
export function arrange([first, ...others]) {
  if (!first) return [];
  const placements = [atOrigin(first.outline, MAIN_SIZE)];
  const main = placements.flatMap((placement) => moved(first.outline, placement));
  let taken = main;

  for (const { outline, place } of others) {
    const start = atOrigin(outline, others.length === 1 ? SMALL_SIZE.ofTwo : SMALL_SIZE.ofThree);
    const small = moved(outline, start);
    const [x, y] = place in SINK ? rest(small, main, place) : tuck(small, taken, main, place);
    const placement = { x: start.x + x, y: start.y + y, scale: start.scale };
    placements.push(placement);
    taken = [...taken, ...moved(outline, placement)];
  }

  const { left, top, width, height } = bounds(taken);
  const zoom = (CARD - 2 * MARGIN) / Math.max(width, height);
  return placements.map(({ x, y, scale }) => ({
    x: Math.round((x - left - width / 2) * zoom + CARD / 2),
    y: Math.round((y - top - height / 2) * zoom + CARD / 2),
    scale: Number((scale * zoom).toFixed(3)),
  }));
}
