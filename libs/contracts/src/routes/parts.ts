import type { z } from 'zod';
import type { Method } from './route';
import type { Routes } from './table';

export type RouteName = keyof Routes;

type ParamNames<Path> = Path extends `${string}/:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<`/${Tail}`>
    : Rest
  : never;

export type PathParams<Name extends RouteName> = {
  [Param in ParamNames<Name>]: Routes[Name] extends { params: Record<Param, infer Schema> }
    ? z.output<Schema>
    : string;
};

type Part = 'query' | 'body' | 'answer';

/** A part of a route as its sender writes it. */
export type Sent<Name extends RouteName, Which extends Part> =
  Routes[Name] extends Record<Which, infer Schema> ? z.input<Schema> : undefined;

/** A part of a route once it is parsed, with its defaults. */
export type Parsed<Name extends RouteName, Which extends Part> =
  Routes[Name] extends Record<Which, infer Schema> ? z.output<Schema> : undefined;

export type Answer<Name extends RouteName> = Parsed<Name, 'answer'>;

const PARAM = /:(\w+)/g;

export function splitRoute(name: RouteName) {
  const [method, path] = name.split(' ') as [Method, string];
  return { method, path };
}

export const paramNames = (name: RouteName) => [...name.matchAll(PARAM)].map(([, param = '']) => param);

export const fillPath = (name: RouteName, valueOf: (param: string) => string) =>
  splitRoute(name).path.replace(PARAM, (_all, param: string) => valueOf(param));
