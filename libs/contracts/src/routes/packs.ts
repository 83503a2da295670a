import { z } from 'zod';
import {
  NewPack,
  PackCards,
  PackContent,
  PackListQuery,
  PackPreview,
  PackSummary,
  PackView,
  StoredPicture,
  WordList,
  WordListQuery,
} from '../packs';
import type { RouteGroup } from './route';

export const packs = {
  'GET /packs': {
    access: 'anyone',
    summary: 'The packs that the caller can play with',
    query: PackListQuery,
    answer: z.object({ items: z.array(PackSummary) }),
  },
  'POST /packs': {
    access: 'person',
    summary: 'Make a pack of your own, or for a league that you organise',
    body: NewPack,
    answer: PackView,
  },
  'POST /packs/word-lists': {
    access: 'person',
    summary: 'Read the words of a txt, CSV, JSON or xlsx file, sent as the body',
    query: WordListQuery,
    upload: 'A txt, CSV, JSON or xlsx file',
    answer: WordList,
  },
  'POST /packs/previews': {
    access: 'person',
    summary: 'Merge the duplicates among cards, and store nothing',
    body: PackCards,
    answer: PackPreview,
  },
  'GET /packs/:id': {
    access: 'anyone',
    summary: 'A pack with all its cards',
    params: { id: z.string() },
    answer: PackView,
  },
  'PUT /packs/:id': {
    access: 'person',
    summary: 'Replace a pack. Games that were dealt from it stay as they are',
    body: PackContent,
    answer: PackView,
  },
  'DELETE /packs/:id': {
    access: 'person',
    summary: 'Delete a pack. Games and leagues that have chosen it keep it',
  },
  'GET /packs/:id/export': {
    access: 'anyone',
    summary: 'A pack of words as CSV, or a pack of pictures as ZIP',
    params: { id: z.string() },
    file: ['text/csv', 'application/zip'],
  },
  'POST /pictures': {
    access: 'person',
    summary: 'Upload a PNG, JPEG, WebP or GIF picture, sent as the body',
    upload: 'A PNG, JPEG, WebP or GIF picture',
    answer: StoredPicture,
  },
  'GET /pictures/:name': {
    access: 'anyone',
    summary: "A card's picture",
    params: { name: z.string() },
    file: ['image/*'],
  },
} as const satisfies RouteGroup;
