// `tradecraft` for a checkout: the same program, installed and built first when needed.
import { pathToFileURL } from 'node:url';
import { buildIfNeeded } from './build.mjs';
import { inRoot } from './workspace.mjs';

const SERVES_PAGES = ['serve', 'demo'];

buildIfNeeded('server');
if (SERVES_PAGES.includes(process.argv[2] ?? '')) buildIfNeeded('dashboard');
await import(pathToFileURL(inRoot('dist/server/main.js')).href);
