import { Ajv2020 } from 'ajv/dist/2020';
import addFormats from 'ajv-formats';

/** Checks answers against an OpenAPI document, with a validator that knows nothing of our schemas. */
export function answerChecker(document) {
  const ajv = new Ajv2020({ strict: false });
  addFormats(ajv);
  ajv.addSchema(document, 'api');
  const succeeded = new Set<string>();

  async function faultsIn({ method, path }, response: Response): Promise<string[]> {
    const text = await response.text();
    const route = `${method} ${path}`;
    const status = response.ok ? '200' : `${String(response.status)[0]}XX`;
    const type = response.headers.get('content-type')?.split(';')[0] ?? '';
    const { content } = document.paths[path][method.toLowerCase()].responses[status];
    if (!(type in content || `${type.split('/')[0]}/*` in content)) return [`${route} answered with ${type}`];
    if (response.ok) succeeded.add(route);
    if (!/[/+]json$/.test(type)) return [];

    const pointer = ['paths', path, method.toLowerCase(), 'responses', status, 'content', type, 'schema'];
    const escaped = pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1')));
    const validate = ajv.getSchema(`api#/${escaped.join('/')}`);
    return validate(JSON.parse(text)) ? [] : [`${route}: ${ajv.errorsText(validate.errors)}`];
  }
  return { faultsIn, succeeded };
}
