/** What the loopback vendors share: an HTTP server that can be made to misbehave, and OAuth 2.0 with PKCE. */
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const cents = (dollars) => Math.round(Number(dollars) * 100);

export const total = (amounts) => amounts.reduce((soFar, amount) => soFar + amount, 0);

function bodyOf(raw, type = '') {
  if (type.includes('sentry-envelope')) return raw;
  if (type.includes('json')) return JSON.parse(raw);
  return type.includes('urlencoded') ? Object.fromEntries(new URLSearchParams(raw)) : undefined;
}

export class LoopbackVendor {
  requests = [];
  mishaps = [];

  async start() {
    this.server = createServer((request, response) => void this.serve(request, response));
    await once(this.server.listen(0, '127.0.0.1').unref(), 'listening');
    this.address = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  /** The next request whose method and path match gets `answer`. With 'lost' it is carried out, and never answered. */
  once(pattern, answer) {
    this.mishaps.push({ pattern, answer });
  }

  count(pattern) {
    return this.requests.filter(({ line }) => pattern.test(line)).length;
  }

  async serve(incoming, response) {
    const { method, headers } = incoming;
    const { pathname, searchParams } = new URL(incoming.url, this.address);
    const body = bodyOf(await text(incoming), headers['content-type']);
    const request = { line: `${method} ${pathname}`, query: Object.fromEntries(searchParams), headers, body };
    this.requests.push(request);

    const at = this.mishaps.findIndex(({ pattern }) => pattern.test(request.line));
    const mishap = at === -1 ? undefined : this.mishaps.splice(at, 1)[0].answer;
    const [status, answer, more] = Array.isArray(mishap) ? mishap : this.answer(request);
    if (mishap === 'lost') response.destroy();
    else
      response.writeHead(status, { 'content-type': 'application/json', ...more }).end(JSON.stringify(answer));
  }

  async [Symbol.asyncDispose]() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}

/** Allows whatever is asked, as if someone had signed in and agreed. A code and a refresh token each work once. */
export class OAuthVendor extends LoopbackVendor {
  codes = new Map();
  accessTokens = new Set();
  refreshTokens = new Set();

  /** What `saveLedgerApp` takes. */
  get app() {
    const { vendor, clientId, clientSecret, address } = this;
    return { vendor, clientId, clientSecret, address };
  }

  authorize({ query }) {
    const isSound =
      query.response_type === 'code' &&
      query.client_id === this.clientId &&
      query.code_challenge_method === 'S256' &&
      /^(https:|http:\/\/localhost[:/])/.test(query.redirect_uri);
    if (!isSound) return [400, { error: 'invalid_request' }];
    const code = randomUUID();
    this.codes.set(code, query);
    return [
      302,
      {},
      { location: `${query.redirect_uri}?${new URLSearchParams({ code, state: query.state })}` },
    ];
  }

  redeems({ grant_type: type, code, code_verifier: verifier = '', redirect_uri: uri, refresh_token: token }) {
    if (type === 'refresh_token') return this.refreshTokens.delete(token);
    const asked = this.codes.get(code);
    const challenge = createHash('sha256').update(verifier).digest('base64url');
    return (
      this.codes.delete(code) &&
      verifier.length >= 43 &&
      asked.code_challenge === challenge &&
      asked.redirect_uri === uri
    );
  }

  token(request) {
    if (!this.knowsClient(request)) return [400, { error: 'invalid_client' }];
    if (!this.redeems(request.body)) return [400, { error: 'invalid_grant' }];
    const tokens = { access_token: randomUUID(), refresh_token: randomUUID() };
    this.accessTokens.add(tokens.access_token);
    this.refreshTokens.add(tokens.refresh_token);
    return [200, { ...tokens, token_type: 'Bearer', expires_in: this.tokenSeconds }];
  }

  revoke(request) {
    if (!this.knowsClient(request)) return [400, { error: 'invalid_client' }];
    this.refreshTokens.delete(request.body.token);
    return [200];
  }

  admits({ headers }) {
    return this.accessTokens.has(headers.authorization?.replace('Bearer ', ''));
  }

  /** Visits the page that `startLedgerConnection` answered, and answers what comes back to /callback. */
  async allow(url) {
    const response = await fetch(url, { redirect: 'manual' });
    return Object.fromEntries(new URL(response.headers.get('location')).searchParams);
  }
}
