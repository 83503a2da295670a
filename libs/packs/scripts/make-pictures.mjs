// Writes data/pack-pictures.json from picture-scenes.txt. It needs Chromium (set CHROMIUM if it isn't at
// /usr/bin/chromium) to find the icons' outlines; the server only reads the result.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { arrange, STEP } from './arrange.mjs';

const CREDIT =
  'Composed from icons by Lorc, Delapouite and the other artists of https://game-icons.net, ' +
  'recoloured and combined. CC BY 3.0: https://creativecommons.org/licenses/by/3.0/';

/** @type {{ icons: Record<string, { body: string }> }} */
const { icons } = JSON.parse(
  readFileSync(new URL(import.meta.resolve('@iconify-json/game-icons/icons.json')), 'utf8'),
);

const scenes = readFileSync(new URL('picture-scenes.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'))
  .map((line) => line.split(' ').map(readMotif));

/** @param {string} text */
function readMotif(text) {
  const [, place = 'main', icon = '', name = icon] = /^(?:(\w+):)?([^=]+)(?:=(.+))?$/.exec(text) ?? [];
  return { place, icon, name: name.replaceAll('-', ' ') };
}

/** A tenth of a unit in 512 is finer than any screen shows. @param {string} icon */
function compactPath(icon) {
  const path = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[icon]?.body ?? '')?.[1];
  if (!path) throw new Error(`game-icons has no single-path icon named ${icon}`);
  return path
    .replace(/-?(\d*\.\d+|\d+)/g, (number) => ` ${Number(Number(number).toFixed(1))}`)
    .replace(/ *([a-z-]) */gi, '$1')
    .replace(/ +/g, ' ');
}

const paths = Object.fromEntries(scenes.flat().map(({ icon }) => [icon, compactPath(icon)]));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const page = await browser.newPage();
const side = 512 / STEP;
/** @type {Record<string, string>} Each icon as a grid of 0 and 1, row by row. */
const masks =
  await page.evaluate(`Object.fromEntries(Object.entries(${JSON.stringify(paths)}).map(([icon, path]) => {
  const canvas = new OffscreenCanvas(${side}, ${side}).getContext('2d', { willReadFrequently: true });
  canvas.scale(${1 / STEP}, ${1 / STEP});
  canvas.fill(new Path2D(path));
  const pixels = new Uint32Array(canvas.getImageData(0, 0, ${side}, ${side}).data.buffer);
  return [icon, pixels.map((pixel) => pixel >>> 31).join('')];
}))`);
await browser.close();

/** @type {(icon: string) => [number, number][]} */
const outlineOf = (icon) =>
  [...(masks[icon] ?? '').matchAll(/1/g)].map(({ index }) => [
    (index % side) * STEP,
    Math.floor(index / side) * STEP,
  ]);

const cards = scenes.map((motifs) => {
  const placements = arrange(motifs.map(({ icon, place }) => ({ place, outline: outlineOf(icon) })));
  return motifs.map((motif, index) => ({ ...motif, ...placements[index] }));
});

// One card or path a line keeps a change readable in a diff.
const json = JSON.stringify({ credit: CREDIT, cards, paths }).replace(/\],(?=\[)|z",/gi, '$&\n');
writeFileSync(new URL('../data/pack-pictures.json', import.meta.url), `${json}\n`);
console.log(`${cards.length} cards from ${Object.keys(paths).length} icons`);
