import type { RequestHandler } from 'express';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inLanguage, languageOf } from './i18n';
import { withPreview, type LinkPreview } from './link-preview';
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
export function dashboardFiles(
  previewOf: (url: URL) => Promise<LinkPreview | undefined>,
  publicUrl?: string,
): RequestHandler {
  const { files, folders } = listExport();
  const policies = new Map<string, string>();

  function policyFor(page: string): string {
    const policy = policies.get(page) ?? contentPolicyFor(readFileSync(ROOT + page, 'utf8'));
    policies.set(page, policy);
    return policy;
  }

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

  return async (request, response, next) => {
    if (request.path.startsWith('/api/') || !['GET', 'HEAD'].includes(request.method)) return next();
    const found = fileFor(decodeURIComponent(request.path.replace(/%(?![0-7][\da-f])/gi, '%25')));
    const file = found ?? '/404.html';
    if (!files.has(file)) return next();

    if (file.endsWith('.html')) response.set('content-security-policy', policyFor(file));
    const isHashed = /^\/(_next\/static|texts)\//.test(file);
    response
      .status(found ? 200 : 404)
      .set('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');

    const address = `${publicUrl ? new URL(publicUrl).origin : `${request.protocol}://${request.host}`}${request.url}`;
    const url = found?.endsWith('.html') ? URL.parse(address) : null;
    // The page is worth serving without its preview, as when the database is away.
    const preview =
      url && (await inLanguage(languageOf(request), () => previewOf(url)).catch(() => undefined));
    if (preview) return void response.send(withPreview(await readFile(ROOT + file, 'utf8'), preview, url));

    const encoding = ['br', 'gzip'].find(
      (each) => files.has(`${file}.${each}`) && request.acceptsEncodings(each),
    );
    if (encoding) response.type(extname(file)).set('content-encoding', encoding);
    response
      .vary('accept-encoding')
      .sendFile(encoding ? `${file}.${encoding}` : file, { root: ROOT, cacheControl: false });
  };
}
