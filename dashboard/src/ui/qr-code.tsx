'use client';
import { encode } from 'uqr';
import { useLocationPart } from './location';

/** The address of a `path` on this server. Dark on light in both themes, as some cameras read nothing else. */
export function QrCode({ path, label, size = 168 }: { path: string; label: string; size?: number }) {
  const code = encode((useLocationPart('origin') ?? '') + path, { border: 3 });
  const modules = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      width={size}
      height={size}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
      style={{ background: '#fffdf7', borderRadius: 'var(--radius)', border: 'var(--hairline)' }}
    >
      <path d={modules.join('')} fill="#1c1b16" />
    </svg>
  );
}
