'use client';
import { encode } from 'uqr';
import { useLocationPart } from './location';

interface QrCodeProps {
  path: string;
  label: string;
  /** If phones know the server by another address than this page does. */
  origin?: string;
  size?: number;
}

/** The address of a `path` on this server. Dark on light in both themes, as some cameras read nothing else. */
export function QrCode({ path, label, origin, size = 168 }: QrCodeProps) {
  const own = useLocationPart('origin') ?? '';
  const code = encode((origin ?? own) + path, { border: 3 });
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
