import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { encodeRequest } from '#shared/api/request.ts';

const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** From sending the request to the answer's last byte. It uses Node's plain client, since `fetch` adds time of its own. */
export async function timeCall({ world, token }, call, input = {}) {
  const { method, url, body } = encodeRequest(call, input);
  const headers = {
    authorization: `Bearer ${token}`,
    'idempotency-key': randomUUID(),
    ...(body && { 'content-type': 'application/json' }),
  };
  const start = performance.now();
  const answer = await new Promise((resolve, reject) => {
    request(world.url + url, { method, headers, agent }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
  const bytes = await buffer(answer);
  const milliseconds = performance.now() - start;
  if (answer.statusCode !== 200) throw new Error(`${url}: ${bytes.toString()}`);
  return { milliseconds, data: JSON.parse(bytes.toString()).data };
}
