import { buildIfNeeded } from './build.mjs';

buildIfNeeded('server', 'dashboard');
