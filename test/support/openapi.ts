import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { lacks, referencePath } from './requirements.js';

const SPEC = referencePath('discord/openapi.json');

let loaded: { ajv: Ajv2020; paths: Record<string, Record<string, { requestBody?: object }>> };

function load() {
  const spec = JSON.parse(readFileSync(SPEC, 'utf8'));
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    validateFormats: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  return { ajv: ajv.addSchema(spec, 'discord'), paths: spec.paths };
}

/** The file refuses two forms that Discord's documentation asks for. */
function asTheFileWants(key: string, value: unknown) {
  if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
  if (key !== 'attachments' || !Array.isArray(value)) return value;
  return value.map((attachment) => ({ ...attachment, id: String(attachment.id) }));
}

/** Every bot that starts registers the same commands, which are by far the largest body. */
const passedLists = new Set<string>();

/** Compiles a route's schema when it is first used. */
function check(method: string, route: string, body: unknown) {
  const { ajv, paths } = (loaded ??= load());
  const verb = method.toLowerCase();
  if (!paths[route]?.[verb]?.requestBody) return [`${method} ${route} takes no body`];
  const pointer = ['paths', route, verb, 'requestBody', 'content', 'application/json', 'schema']
    .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
    .join('/');
  const validate = ajv.getSchema(`discord#/${pointer}`)!;
  const text = JSON.stringify(body);
  if (passedLists.has(route + text)) return [];
  if (validate(JSON.parse(text, asTheFileWants))) {
    if (route.endsWith('/commands')) passedLists.add(route + text);
    return [];
  }
  const problems = validate.errors!.map((error) => `${error.instancePath} ${error.message}`);
  return [...new Set(problems)].map((problem) => `OpenAPI: ${problem}`);
}

/** The stand-in's `checkBody`, or nothing on a machine without Discord's OpenAPI file. */
export function openApiCheck() {
  if (lacks("Discord's OpenAPI file to check bodies", existsSync(SPEC))) return undefined;
  // The slowest schema is compiled now, so that it costs no interaction its three seconds.
  check('POST', '/interactions/{interaction_id}/{interaction_token}/callback', {});
  return check;
}
