import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { S3 } from '@aws-sdk/client-s3';
import { Client as Postgres } from 'pg';
import { inject } from 'vitest';
import { ServerNode } from '../support/node.ts';
import { createPostgresDatabase } from '../support/world.ts';

export const endpoint = inject('s3');
export const keysOf = (name) => ({ accessKeyId: name, secretAccessKey: `${name}-secret` });

export const s3 = new S3({
  endpoint,
  region: 'us-east-1',
  forcePathStyle: true,
  defaultsMode: 'standard',
  credentials: keysOf('admin'),
});

export async function createBucket() {
  const name = randomUUID();
  await s3.createBucket({ Bucket: name });
  // SeaweedFS sets a bucket's volumes up at its first write, which would outlast a short time-out.
  await s3.putObject({ Bucket: name, Key: 'first', Body: 'first' });
  await s3.deleteObject({ Bucket: name, Key: 'first' });
  return name;
}

export async function objectsIn(Bucket) {
  return ((await s3.listObjectsV2({ Bucket })).Contents ?? []).map(({ Key }) => Key);
}

/** An empty database and bucket, and the nodes that are made for them. */
export async function createCluster() {
  const [databaseUrl, bucket] = [await createPostgresDatabase(), await createBucket()];
  const env = {
    VIRIDIAN_DATABASE_URL: databaseUrl,
    VIRIDIAN_KEY: randomBytes(32).toString('base64'),
    VIRIDIAN_S3_BUCKET: bucket,
    VIRIDIAN_S3_ENDPOINT: endpoint,
    VIRIDIAN_S3_ACCESS_KEY: 'node',
    VIRIDIAN_S3_SECRET_KEY: 'node-secret',
  };
  const database = new Postgres(databaseUrl);
  await database.connect();
  const nodes = [];
  return {
    env,
    bucket,
    query: async (text, ...values) => (await database.query(text, values)).rows,
    node(flags = [], changes = {}) {
      nodes.push(new ServerNode(['--log-level', 'info', ...flags], { ...env, ...changes }));
      return nodes.at(-1);
    },
    async [Symbol.asyncDispose]() {
      await Promise.all(nodes.map((node) => node[Symbol.asyncDispose]()));
      await database.end();
    },
  };
}

/** A cable to a server of these tests. It carries `allowance` more bytes, and then hangs without closing. */
export async function openCable(target = { host: '127.0.0.1', port: Number(new URL(endpoint).port) }) {
  const sockets = new Set();
  const cut = () => sockets.forEach((socket) => socket.destroy());
  function carry(from, to) {
    sockets.add(from);
    from.on('data', (chunk) => (cable.allowance -= chunk.length) >= 0 && to.write(chunk));
    from.on('error', () => to.destroy()).on('close', () => to.end());
  }
  const server = createServer((near) => {
    const far = connect(target);
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const cable = {
    port,
    url: `http://127.0.0.1:${port}`,
    allowance: Infinity,
    mend() {
      cut();
      cable.allowance = Infinity;
    },
    [Symbol.dispose]() {
      server.close();
      cut();
    },
  };
  return cable;
}
