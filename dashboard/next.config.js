import { fileURLToPath } from 'node:url';

const { DEV_API_URL } = process.env;

/** @type {import('next').NextConfig} */
const development = {
  agentRules: false,
  rewrites: () => [{ source: '/api/:path*', destination: `${DEV_API_URL}/api/:path*` }],
};

/** @type {import('next').NextConfig} */
export default {
  ...(DEV_API_URL ? development : { output: 'export' }),
  // `npm run typecheck` does this, so that a first start doesn't wait for it.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: fileURLToPath(new URL('..', import.meta.url)) },
};
