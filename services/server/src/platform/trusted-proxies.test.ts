import type { Socket } from 'node:net';
import { TrustedProxies } from './trusted-proxies';

const addressOf = (trusted: string, remoteAddress: string, forwarded?: string) =>
  new TrustedProxies(trusted).addressOf({
    socket: { remoteAddress } as Socket,
    headers: { 'x-forwarded-for': forwarded },
  });

test.each([
  ['', '203.0.113.9', '198.51.100.1', '203.0.113.9'],
  ['loopback', '203.0.113.9', '198.51.100.1', '203.0.113.9'],
  ['loopback', '::ffff:127.0.0.1', '198.51.100.1', '198.51.100.1'],
  ['loopback', '127.0.0.1', '192.0.2.1, 198.51.100.1', '198.51.100.1'],
  ['private, 192.0.2.0/24', '10.1.2.3', '198.51.100.1, 192.0.2.7', '198.51.100.1'],
  ['loopback', '127.0.0.1', 'unknown', '127.0.0.1'],
  ['loopback', '::1', '2001:DB8:0:01::5', '2001:db8:0:1::/64'],
  ['', '2001:db8::9', undefined, '2001:db8:0:0::/64'],
  ['', '::ffff:203.0.113.9', undefined, '203.0.113.9'],
])('trusting "%s", %s forwarding for "%s" counts as %s', (trusted, remote, forwarded, address) => {
  expect(addressOf(trusted, remote, forwarded)).toBe(address);
});

test.each(['proxy.example.org', '10.0.0.0/33', '10.0.0.0/', 'true'])(
  '"%s" is refused as a setting',
  (list) => {
    expect(() => new TrustedProxies(list)).toThrow();
  },
);
