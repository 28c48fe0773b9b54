import { z } from 'zod';
import { type Call, type Route, routesOf } from '#shared/api/call.ts';
import type { DeclaredCall } from '#shared/api/calls.ts';
import { ErrorBody } from '#shared/api/errors.ts';
import { hasBody, HEADERS, pathParameters } from '#shared/api/request.ts';
import { PRODUCT_NAME } from '#shared/constants.ts';
import { VERSION } from '#shared/version.ts';
import { onKiosk } from './access.ts';
import type { Handler } from './handler.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

function schemaOf(type: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(type, { io });
  return schema;
}

const json = (schema: JsonSchema): object => ({ 'application/json': { schema } });

const FILE_BODY = {
  'multipart/form-data': {
    schema: {
      type: 'object',
      properties: { file: { type: 'string', format: 'binary' } },
      required: ['file'],
    },
  },
};

const BARE_FILE = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };

function describeSynonyms({ synonyms = {} }: Call): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(synonyms).map(([name, field]) => [
      name,
      { description: `Another name for \`${field}\`.` },
    ]),
  );
}

function describeKey(call: Call): object[] {
  if (call.kind !== 'command' || !call.idempotent) return [];
  return [
    { name: 'Idempotency-Key', in: 'header', required: call.idempotent === true, schema: { type: 'string' } },
  ];
}

function describeInput(call: Call, route: Route): object {
  const { properties = {}, required = [] } = schemaOf(call.input, 'input');
  const inPath = pathParameters(route.path);
  const isUpload = call.kind === 'command' && call.upload !== undefined;
  const fileBody = isUpload && call.uploadAs === 'body' ? BARE_FILE : FILE_BODY;
  const inBody = (name: string): boolean => hasBody(route.method) && !isUpload && !inPath.includes(name);
  const fields = Object.entries({ ...properties, ...describeSynonyms(call) }).filter(
    ([name]) => route.preset?.[name] === undefined,
  );

  const parameters = fields
    .filter(([name]) => !inBody(name))
    .map(([name, schema]) =>
      inPath.includes(name)
        ? { name, in: 'path', required: true, schema }
        : { name, in: 'query', required: required.includes(name), schema },
    );
  const body: JsonSchema = {
    type: 'object',
    properties: Object.fromEntries(fields.filter(([name]) => inBody(name))),
    required: fields.map(([name]) => name).filter((name) => inBody(name) && required.includes(name)),
  };
  return {
    parameters: [...parameters, ...describeKey(call)],
    ...(hasBody(route.method) && { requestBody: { content: isUpload ? fileBody : json(body) } }),
  };
}

function contentOf(call: Call): object {
  if (call.kind === 'stream') return { 'text/event-stream': {} };
  if (call.kind === 'download') return { [call.contentType]: {} };
  return json(schemaOf(z.object({ data: call.result }), 'output'));
}

function describeAnswers(call: Call): object {
  return {
    200: { description: 'Done.', content: contentOf(call) },
    '4XX': {
      description: 'Refused, and nothing changed.',
      content: json({ $ref: '#/components/schemas/Error' }),
    },
  };
}

function securityOf(access: Handler['access'] | undefined): object[] {
  if (access === onKiosk) return [{ device: [] }];
  return access?.isPublic ? [] : [{ bearer: [] }];
}

export function openApiDocument(declared: DeclaredCall[], handlers: Handler[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const { feature, name, call } of declared) {
    const access = handlers.find((handler) => handler.call === call)?.access;
    for (const [index, route] of routesOf(call).entries()) {
      const operations = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
      operations[route.method.toLowerCase()] = {
        operationId: index === 0 ? name : `${name}Alias${index}`,
        tags: [feature],
        summary: call.summary,
        description: `Access: ${access?.description}.`,
        security: securityOf(access),
        ...describeInput(call, route),
        responses: describeAnswers(call),
      };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: `${PRODUCT_NAME} API`, version: VERSION },
    paths,
    components: {
      schemas: { Error: schemaOf(ErrorBody, 'output') },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        device: { type: 'apiKey', in: 'header', name: HEADERS.device },
      },
    },
  };
}
