import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { createHash } from 'node:crypto';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>([^]*?)<\/script>/g;

/** Styles may be inline, as React writes them. Nothing is upgraded to HTTPS, since a LAN has none. */
const policyAllowing = (scripts: string[]) =>
  [
    "default-src 'self'",
    ["script-src 'self'", ...scripts].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ');

/** A policy that runs the inline scripts of this exported page, and no other. */
export function contentPolicyFor(html: string): string {
  const hashes = [...html.matchAll(INLINE_SCRIPT)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return policyAllowing([...new Set(hashes)]);
}

export function securityHeaders(): RequestHandler {
  const policy = policyAllowing([]);
  const headersFor = (isSecure: boolean) =>
    helmet({
      contentSecurityPolicy: false,
      referrerPolicy: { policy: 'same-origin' },
      // Over plain HTTP a browser ignores these three, and complains of two.
      strictTransportSecurity: isSecure && { includeSubDomains: false },
      crossOriginOpenerPolicy: isSecure,
      originAgentCluster: isSecure,
    });
  const [overHttps, overHttp] = [headersFor(true), headersFor(false)];
  return (request, response, next) => {
    response.setHeader('content-security-policy', policy);
    (request.secure ? overHttps : overHttp)(request, response, next);
  };
}
