import type { Identity } from '@tradecraft/contracts';

/** All that a link's picture shows. Nothing else of the game reaches whatever draws it. */
export interface Picture {
  brand: string;
  title: string;
  headline: string;
  caption: string;
  columns: number;
  /** Only a covered card has an identity. */
  cards: { word: string; identity?: Identity }[];
  graph?: { chances: number[]; label: string; competitive: boolean };
}

export const PICTURE_SIZE = { width: 1200, height: 630 };
