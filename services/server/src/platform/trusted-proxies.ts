import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

const LOOPBACK = ['127.0.0.0/8', '::1'];
const NAMED = new Map([
  ['loopback', LOOPBACK],
  ['private', [...LOOPBACK, '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** One subscriber has a whole /64 of IPv6 addresses, so that counts as one address. */
function networkOf(address: string): string {
  const mapped = /^::ffff:([\d.]+)$/i.exec(address)?.[1];
  if (mapped || !isIPv6(address)) return mapped ?? address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

/** The proxies whose X-Forwarded headers are believed. */
export class TrustedProxies {
  private readonly ranges = new BlockList();
  private readonly isEmpty: boolean;

  /** Takes addresses, ranges, `loopback` and `private`, with commas between. Throws on anything else. */
  constructor(list = '') {
    for (const entry of list.split(/[\s,]+/).flatMap((name) => NAMED.get(name) ?? (name || []))) {
      const [, address = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
      if (bits) this.ranges.addSubnet(address, Number(bits), familyOf(address));
      else this.ranges.addAddress(address, familyOf(address));
    }
    this.isEmpty = this.ranges.rules.length === 0;
  }

  has(address = ''): boolean {
    return !this.isEmpty && this.ranges.check(address, familyOf(address));
  }

  /** Anyone can write X-Forwarded-For, so it is read from the right, and only for as long as a trusted proxy wrote it. */
  addressOf({ socket, headers }: Pick<IncomingMessage, 'socket' | 'headers'>): string {
    const hops = String(headers['x-forwarded-for'] ?? '').split(',');
    let address = socket.remoteAddress ?? '';
    while (this.has(address) && isIP(hops.at(-1)?.trim() ?? '')) address = hops.pop()?.trim() ?? '';
    return networkOf(address);
  }
}
