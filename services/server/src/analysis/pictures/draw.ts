// Loading this reads the typefaces and the renderer.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Identity } from '@tradecraft/contracts';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createElement, type CSSProperties, type ReactNode } from 'react';
import satori from 'satori';
import { PICTURE_SIZE, type Picture } from './picture';

const fileOf = (name: string) => readFileSync(createRequire(import.meta.url).resolve(name));

await initWasm(fileOf('@resvg/resvg-wasm/index_bg.wasm'));
const fonts = ['archivo', 'fraunces'].flatMap((family) =>
  ['latin', 'latin-ext'].map((subset) => ({
    name: `${family}-${subset}`,
    data: fileOf(`@fontsource/${family}/files/${family}-${subset}-600-normal.woff`),
  })),
);
const [TEXT, DISPLAY] = ['archivo-latin, archivo-latin-ext', 'fraunces-latin, fraunces-latin-ext'];

/** The dashboard's, by day. */
const INK = {
  desk: '#efe8d8',
  paper: '#fbf7ec',
  text: '#1c1b16',
  soft: '#5b5646',
  rule: '#d5cab0',
  brass: '#77530b',
};
const FILLS: Record<Identity, string> = {
  red: '#b23a2c',
  blue: '#245d96',
  agent: '#2b6e47',
  bystander: '#8b8168',
  assassin: '#11110f',
};

const BOARD = { width: 660, height: 534, gap: 10 };
const GRAPH = { width: 400, height: 150 };

const box = (style: CSSProperties, ...children: ReactNode[]) =>
  createElement('div', { style: { display: 'flex', boxSizing: 'border-box', ...style } }, ...children);

const lines = (most: number, style: CSSProperties, text: string) =>
  box({ display: 'block', lineClamp: most, wordBreak: 'break-word', ...style }, text);

function board({ cards, columns }: Picture) {
  const rows = Math.ceil(cards.length / columns);
  const width = Math.floor((BOARD.width - BOARD.gap * (columns - 1)) / columns);
  const height = Math.floor((BOARD.height - BOARD.gap * (rows - 1)) / rows);
  const faces = cards.map(({ word, identity }) => {
    const longest = Math.max(1, ...word.split(' ').map(({ length }) => length));
    const fontSize = Math.max(9, Math.min(20, (1.25 * width) / longest));
    return box(
      {
        width,
        height,
        alignItems: 'center',
        justifyContent: 'center',
        textAlign: 'center',
        overflow: 'hidden',
        borderRadius: 8,
        border: `2px solid ${identity ? FILLS[identity] : INK.rule}`,
        backgroundColor: identity ? FILLS[identity] : INK.paper,
        color: identity ? '#fff' : INK.text,
        fontSize,
      },
      word,
    );
  });
  return box({ ...BOARD, flexWrap: 'wrap', flexShrink: 0 }, ...faces);
}

function graph({ chances, label, competitive }: NonNullable<Picture['graph']>) {
  const { width, height } = GRAPH;
  const line = chances.map(
    (chance, move) => `${(move / (chances.length - 1)) * width},${(1 - chance) * height}`,
  );
  const area = (edge: number, fill: string) =>
    createElement('polygon', { points: `0,${edge} ${line.join(' ')} ${width},${edge}`, fill });
  return box(
    { flexDirection: 'column', gap: 8 },
    lines(1, { fontSize: 18, color: INK.soft }, label),
    createElement(
      'svg',
      { ...GRAPH, viewBox: `0 0 ${width} ${height}` },
      area(height, competitive ? '#e9b3a5' : '#b5d8b6'),
      area(0, competitive ? '#b3cde6' : INK.paper),
      createElement('polyline', { points: line.join(' '), fill: 'none', stroke: INK.text, strokeWidth: 3 }),
    ),
  );
}

function story({ brand, title, headline, caption, graph: chances }: Picture) {
  return box(
    { width: GRAPH.width, flexDirection: 'column', justifyContent: 'space-between' },
    box(
      { flexDirection: 'column', gap: 12 },
      box({ fontFamily: DISPLAY, fontSize: 30, color: INK.brass }, brand),
      lines(3, { fontSize: 24, color: INK.soft }, title),
    ),
    box(
      { flexDirection: 'column', gap: 10 },
      lines(3, { fontFamily: DISPLAY, fontSize: headline.length > 22 ? 36 : 54, lineHeight: 1.1 }, headline),
      lines(2, { fontSize: 24, color: INK.soft }, caption),
    ),
    chances ? graph(chances) : box({ height: 100 }),
  );
}

export async function draw(picture: Picture): Promise<Uint8Array> {
  const sheet = box(
    { ...PICTURE_SIZE, padding: 48, gap: 44, backgroundColor: INK.desk, color: INK.text, fontFamily: TEXT },
    board(picture),
    story(picture),
  );
  const renderer = new Resvg(await satori(sheet, { ...PICTURE_SIZE, fonts }));
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    // Their memory is WebAssembly's, which no collector sees.
    image.free();
    renderer.free();
  }
}
