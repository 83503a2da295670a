// Where a file stands on the floors, and which feature owns each table.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import ts from 'typescript';
import { DASHBOARD, SERVER } from './floors.mjs';

const REPOSITORY = join(import.meta.dirname, '../..');

/** The files that lie directly in a root and wire its features together. They are above every floor. */
const ENTRY = { feature: 'the entry point', depth: -1 };

/** @typedef {{ feature: string, depth: number | undefined }} Place `depth` counts from the top. An undeclared folder has none. */

/**
 * @param {string} path Absolute. A file, or what an import resolves to.
 * @returns {Place | undefined} Undefined outside the server's and the dashboard's source.
 */
export function placeOf(path) {
  const inRepository = relative(REPOSITORY, path).replaceAll(sep, '/');
  const building = [SERVER, DASHBOARD].find(({ root }) => inRepository.startsWith(`${root}/`));
  if (!building) return undefined;

  const parts = inRepository.slice(building.root.length + 1).split('/');
  const feature = parts.slice(0, building === DASHBOARD && parts[0] === 'features' ? 2 : 1).join('/');
  const depth = building.floors.findIndex((floor) => floor.includes(feature));
  if (depth >= 0) return { feature, depth };
  return parts.length === 1 ? ENTRY : { feature, depth: undefined };
}

/** @type {(user: Place, used: Place) => boolean} */
export const mayUse = (user, used) =>
  user.feature === used.feature ||
  (user.depth !== undefined && used.depth !== undefined && user.depth < used.depth);

/**
 * @param {ts.Node} node
 * @returns {string[]}
 */
function tablesDeclaredIn(node) {
  if (ts.isInterfaceDeclaration(node) && /^(EventStore)?Tables$/.test(node.name.text)) {
    return node.members.flatMap(({ name }) => (name && 'text' in name ? name.text : []));
  }
  return node.getChildren().flatMap(tablesDeclaredIn);
}

/** A table belongs to the feature that adds it to `Tables`. The event store's belong to the platform. */
function readOwners() {
  const platform = placeOf(join(REPOSITORY, SERVER.root, 'platform'));
  const files = [SERVER.root, 'libs/event-store/src'].flatMap((root) =>
    readdirSync(join(REPOSITORY, root), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join(REPOSITORY, root, file)),
  );
  return files.flatMap((path) => {
    const text = readFileSync(path, 'utf8');
    if (!text.includes('Tables ') || !text.includes('interface')) return [];
    const tables = tablesDeclaredIn(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
    return tables.map((table) => /** @type {const} */ ([table, placeOf(path) ?? platform]));
  });
}

/** @type {Map<string, Place | undefined> | undefined} */
let owners;

/** @param {string} table */
export const ownerOf = (table) => (owners ??= new Map(readOwners())).get(table);
