import type { TestServer } from '@tradecraft/testing';

/** What changes by itself between two requests. */
const CLOCKWORK = /"now":\d+|^DTSTAMP:.*$/gm;

/**
 * Every answer that a visitor gets from the API's GET routes, by path. The routes come from the OpenAPI document,
 * so one that is added later is asked too. `things` says what a parameter stands for, by the segment before it.
 */
export async function publicAnswers(server: TestServer, things: Record<string, string>, more: string[]) {
  const { paths } = await server.visitor.get<{ paths: Record<string, { get?: unknown }> }>('/openapi.json');
  const routes = Object.entries(paths)
    .filter(([, { get }]) => get)
    .map(([path]) => path.replace('/api/v1', ''))
    .map((path) =>
      path.replace(/([\w-]+)\/\{\w+\}/g, (_match, kind: string) => `${kind}/${things[kind] ?? 1}`),
    );

  const answers: Record<string, string> = {};
  for (const path of [...routes, ...more]) {
    const { status, text } = await server.visitor.request('GET', path);
    answers[path] = `${status} ${text.replace(CLOCKWORK, '')}`;
  }
  return answers;
}
