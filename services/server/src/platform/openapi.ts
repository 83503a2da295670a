import {
  fillPath,
  IDEMPOTENCY_HEADER,
  Problem,
  ROUTE_GROUPS,
  type RouteName,
  type RouteSpec,
  splitRoute,
} from '@tradecraft/contracts';
import { z } from 'zod';
import { API_PREFIX, HANDLERS, pathSchema } from './route';
import { VERSION } from './version';

type Schema = z.core.JSONSchema.JSONSchema;

const BYTES: Schema = { type: 'string', format: 'binary' };

const IDEMPOTENCY_KEY = {
  name: IDEMPOTENCY_HEADER,
  in: 'header',
  description: 'With the same key, the same request is done once.',
  schema: { type: 'string', format: 'uuid' },
};

/** Turns zod schemas into JSON Schema, and gathers those that have a name. */
class Components {
  readonly schemas: Record<string, Schema> = {};

  constructor(private readonly nameOf: (id: string) => string = (id) => id) {}

  describe(schema: z.ZodType, io: 'input' | 'output'): Schema {
    const described = z.toJSONSchema(z.object({ schema }), {
      io,
      // An answer may gain fields in a later release.
      override: ({ jsonSchema }) => {
        if (io === 'output' && jsonSchema.additionalProperties === false)
          delete jsonSchema.additionalProperties;
      },
    });
    const { properties, $defs = {} } = JSON.parse(JSON.stringify(described), (key, value: unknown) =>
      key === '$ref' ? `#/components/schemas/${this.nameOf(String(value).replace('#/$defs/', ''))}` : value,
    ) as Schema;
    for (const [id, named] of Object.entries($defs)) this.schemas[this.nameOf(id)] = named;
    return properties?.schema as Schema;
  }
}

function parameters(place: 'path' | 'query', object: z.ZodObject | undefined, components: Components) {
  return Object.entries<z.ZodType>(object?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !field.safeParse(undefined).success,
    description: field.description,
    schema: components.describe(field, 'input'),
  }));
}

function requestBody({ body, upload }: RouteSpec, components: Components) {
  if (upload)
    return {
      required: true,
      description: upload,
      content: { 'application/octet-stream': { schema: BYTES } },
    };
  return (
    body && {
      required: true,
      content: { 'application/json': { schema: components.describe(body, 'input') } },
    }
  );
}

function responses({ answer, file, tagged }: RouteSpec, components: Components) {
  const files = (file ?? []).map(
    (type) => [type, { schema: type === 'application/json' ? {} : BYTES }] as const,
  );
  const json = answer ?? (file ? undefined : z.object({}));
  const content = { 'application/problem+json': { schema: components.describe(Problem, 'output') } };
  return {
    200: {
      description: 'Done',
      content: {
        ...Object.fromEntries(files),
        ...(json && { 'application/json': { schema: components.describe(json, 'output') } }),
      },
    },
    ...(tagged && { 304: { description: 'It is still the answer whose ETag was sent in If-None-Match' } }),
    '4XX': { description: 'Refused', content },
    '5XX': { description: 'Not done. After a 503, send the same request again', content },
  };
}

export function openApiDocument() {
  const answers = new Components();
  // What is sent may leave out defaults, so a schema that goes both ways has two names.
  const requests = new Components((id) => (id in answers.schemas ? `${id}Input` : id));
  const routes = Object.entries(ROUTE_GROUPS).flatMap(([tag, group]) =>
    Object.entries<RouteSpec>(group).map(([name, spec]) => ({
      name: name as RouteName,
      tag,
      spec,
      answered: responses(spec, answers),
    })),
  );

  const paths: Record<string, Record<string, object>> = {};
  for (const { name, tag, spec, answered } of routes) {
    const operations = (paths[API_PREFIX + fillPath(name, (param) => `{${param}}`)] ??= {});
    operations[splitRoute(name).method.toLowerCase()] = {
      operationId: HANDLERS.get(name),
      tags: [tag],
      summary: spec.summary,
      description: spec.description,
      security: [{ bearer: [] }, ...(spec.access === 'anyone' ? [{}] : [])],
      parameters: [
        ...parameters('path', pathSchema(name), requests),
        ...parameters('query', spec.query, requests),
        ...(name.startsWith('GET') || spec.upload ? [] : [IDEMPOTENCY_KEY]),
      ],
      requestBody: requestBody(spec, requests),
      responses: answered,
    };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Tradecraft API',
      description: `The socket at ${API_PREFIX}/live takes the same commands and pushes the same views.`,
      version: VERSION,
    },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      schemas: { ...answers.schemas, ...requests.schemas },
    },
  };
}
