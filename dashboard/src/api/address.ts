import {
  fillPath,
  type Parsed,
  type PathParams,
  type RouteName,
  type Routes,
  type Sent,
} from '@tradecraft/contracts';
import { lang } from '../i18n';

export const API_ROOT = '/api/v1';

export type Search = Record<string, string | number | boolean | null | undefined>;

/** An empty value is left out of the address, so a filter can pass what its field holds. */
type Query<Name extends RouteName> = {
  [Field in keyof Sent<Name, 'query'>]:
    Parsed<Name, 'query'>[Field & keyof Parsed<Name, 'query'>] | '' | null;
};

export type WithParams<Name extends RouteName> = [keyof PathParams<Name>] extends [never]
  ? { params?: never }
  : { params: PathParams<Name> };

type WithQuery<Name extends RouteName> = Routes[Name] extends { query: unknown }
  ? Partial<Query<Name>> extends Query<Name>
    ? { query?: Query<Name> }
    : { query: Query<Name> }
  : { query?: never };

/** What fills in a route's address. */
export type Address<Name extends RouteName> = WithParams<Name> & WithQuery<Name>;

/** As the rest of a call, which may leave it out if nothing in it is required. */
export type Given<Input> = Partial<Input> extends Input ? [input?: Input] : [input: Input];

export interface LooseAddress {
  params?: Record<string, string | number>;
  query?: Search;
}

/** Leaves out empty values. */
export function withSearch(path: string, search: Search = {}): string {
  const given = Object.entries(search).filter(([, value]) => (value ?? '') !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}${path.includes('?') ? '&' : '?'}${text}` : path;
}

export const pathOf = (name: RouteName, { params }: LooseAddress = {}) =>
  fillPath(name, (param) => encodeURIComponent(params?.[param] ?? ''));

export const urlOf = (name: RouteName, address: LooseAddress = {}) =>
  withSearch(API_ROOT + pathOf(name, address), address.query);

/** For a link to a route, such as one that answers with a file. */
export const hrefOf = <Name extends RouteName>(name: Name, ...[address]: Given<Address<Name>>) =>
  withSearch(urlOf(name, address as LooseAddress), { lang });
