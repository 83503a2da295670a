import { TrustedProxies } from '../../platform/trusted-proxies';
import { isPublicAddress, mayCall } from './addresses';

const list = (text: string) => text.trim().split(/\s+/);

test('only an address of the open internet is public', () => {
  const others = list(`
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.255.255.254 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.8 192.168.1.1
    198.18.0.1 203.0.113.9 224.0.0.1 255.255.255.255 :: ::1 ::ffff:127.0.0.1 ::ffff:7f00:1 ::127.0.0.1 64:ff9b::a00:1
    fc00::1 fd12::1 fe80::1 fe80::1%eth0 ff02::1 2001::1 2001:db8::1 2002:7f00:1:: localhost 127.1 nonsense`);
  expect(others.filter(isPublicAddress)).toEqual([]);
  const open = list('9.255.255.255 11.0.0.0 100.128.0.1 172.32.0.1 223.255.255.255 2001:200::1 2a00::1');
  expect(open.filter(isPublicAddress)).toEqual(open);
});

test('OUTBOUND_ALLOW opens what it lists, and no more', () => {
  const allowed = new TrustedProxies('loopback, 10.1.0.0/16');
  const addresses = list('127.0.0.1 ::1 10.1.9.9 10.2.0.1 192.168.0.1');
  expect(addresses.filter((address) => mayCall(address, allowed))).toEqual(addresses.slice(0, 3));
  expect(addresses.filter((address) => mayCall(address, new TrustedProxies()))).toEqual([]);
});
