import type { RequestHandler } from 'express';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { contentPolicyFor } from './security-headers';

const ROOT = fileURLToPath(new URL('../dashboard', import.meta.url));

/** What the static export calls a dynamic segment, such as a game's id. */
const PLACEHOLDER = '_';

function listExport() {
  const entries = existsSync(ROOT) ? readdirSync(ROOT, { recursive: true, withFileTypes: true }) : [];
  const pathsOf = (folders: boolean) =>
    entries
      .filter((entry) => entry.isDirectory() === folders && !entry.name.startsWith('.'))
      .map((entry) => `/${relative(ROOT, resolve(entry.parentPath, entry.name)).replaceAll(sep, '/')}`);
  return { files: new Set(pathsOf(false)), folders: new Set(pathsOf(true)) };
}

/** Serves the exported dashboard. Only files that were there at start-up can be named, whatever the path holds. */
export function dashboardFiles(): RequestHandler {
  const { files, folders } = listExport();
  const pages = [...files].filter((file) => file.endsWith('.html'));
  const policies = new Map(pages.map((page) => [page, contentPolicyFor(readFileSync(ROOT + page, 'utf8'))]));

  function fileFor(path: string): string | undefined {
    const segments = path.split('/').filter(Boolean);
    const last = segments.pop() ?? 'index';
    const folder = segments.reduce(
      (parent, segment) => `${parent}/${folders.has(`${parent}/${segment}`) ? segment : PLACEHOLDER}`,
      '',
    );
    const fallback = `${PLACEHOLDER}${last.endsWith('.txt') ? '.txt' : '.html'}`;
    return [last, `${last}.html`, fallback]
      .map((name) => `${folder}/${name}`)
      .find((file) => files.has(file));
  }

  return (request, response, next) => {
    if (request.path.startsWith('/api/') || !['GET', 'HEAD'].includes(request.method)) return next();
    const found = fileFor(decodeURIComponent(request.path.replace(/%(?![0-7][\da-f])/gi, '%25')));
    const file = found ?? '/404.html';
    if (!files.has(file)) return next();

    const policy = policies.get(file);
    if (policy) response.set('content-security-policy', policy);
    const isHashed = file.startsWith('/_next/static/');
    response
      .status(found ? 200 : 404)
      .set('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    response.sendFile(file, { root: ROOT, cacheControl: false });
  };
}
