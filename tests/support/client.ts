import { randomUUID } from 'node:crypto';
import { encodeRequest } from '#shared/api/request.ts';
import { signIn } from '#shared/auth/contract.ts';
import { SESSION } from '#shared/constants.ts';

/** The routes that have answered 2xx, until note-answered.ts takes them. */
export const answered = new Set();

async function bodyOf(response) {
  const type = response.headers.get('content-type') ?? '';
  // Piped, because fetch cancels a body that nobody holds once its response is collected.
  if (type.includes('event-stream')) return response.body.pipeThrough(new TransformStream());
  if (type.includes('json')) return response.json();
  return type.includes('text/plain') ? response.text() : Buffer.from(await response.arrayBuffer());
}

/** One file, or several. */
function formOf(files) {
  const form = new FormData();
  for (const file of [files].flat()) form.append('file', file);
  return form;
}

/** Someone talking to the real server over HTTP. */
export class Client {
  constructor(world, credentials) {
    this.world = world;
    this.credentials = credentials;
  }

  async signIn() {
    const { token, user } = await new Client(this.world).call(signIn, this.credentials);
    Object.assign(this, {
      token: token.accessToken,
      refreshToken: token.refreshToken,
      user,
      signedInAt: Date.parse(this.world.now),
    });
    return this;
  }

  /** Answers the status, headers and body, whatever they are. `call` needs only a method and a path. */
  async attempt(call, input = {}, { key = randomUUID(), headers = {}, file, rewrite = (sent) => sent } = {}) {
    const isLapsed = Date.parse(this.world.now) - this.signedInAt >= SESSION.accessTokenMs;
    if (isLapsed) await this.signIn();

    const { method, url, body } = encodeRequest(call, input);
    const sent = rewrite({ url, json: body && JSON.stringify(body) });
    const response = await fetch(this.world.url + sent.url, {
      method,
      body: file && call.uploadAs !== 'body' ? formOf(file) : (file ?? sent.json),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(this.deviceToken && { 'x-viridian-device': this.deviceToken }),
        ...(key && { 'idempotency-key': key }),
        ...headers,
      },
    });
    if (response.ok) answered.add(`${call.method} ${call.path}`);
    return { status: response.status, headers: response.headers, body: await bodyOf(response) };
  }

  /** Answers the call's data or its file, and throws if it is refused. */
  async call(call, input, options) {
    const { status, body } = await this.attempt(call, input, options);
    if (status !== 200)
      throw new Error(`${call.method} ${call.path} answered ${status}: ${JSON.stringify(body)}`);
    return Buffer.isBuffer(body) || body instanceof ReadableStream ? body : body.data;
  }
}
