import { BlockList, isIP } from 'node:net';
import type { TrustedProxies } from '../../platform/trusted-proxies';

function rangesOf(family: 'ipv4' | 'ipv6', list: string): BlockList {
  const ranges = new BlockList();
  for (const [network = '', bits] of list.split(/\s+/).map((range) => range.split('/')))
    ranges.addSubnet(network, Number(bits), family);
  return ranges;
}

/** Private, loopback, link-local, shared, multicast and reserved ranges, and those kept for documents and tests. */
const SPECIAL_V4 = rangesOf(
  'ipv4',
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
   192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
/** Whatever lies outside it is local, multicast or an IPv4 address in disguise. */
const GLOBAL_V6 = rangesOf('ipv6', '2000::/3');
/** Tunnels that can lead to any IPv4 address, and the ranges for documents. */
const SPECIAL_V6 = rangesOf('ipv6', '2001::/23 2001:db8::/32 2002::/16 3fff::/20');

export function isPublicAddress(address: string): boolean {
  const family = isIP(address);
  if (family === 4) return !SPECIAL_V4.check(address, 'ipv4');
  return family === 6 && GLOBAL_V6.check(address, 'ipv6') && !SPECIAL_V6.check(address, 'ipv6');
}

export const mayCall = (address: string, allowed: TrustedProxies): boolean =>
  isPublicAddress(address) || allowed.has(address);

/** No name under these can exist, so no resolver is asked. */
export const isReservedName = (host: string): boolean => /(^|\.)(example|invalid)\.?$/.test(host);
