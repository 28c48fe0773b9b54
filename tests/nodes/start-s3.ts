import { startS3 } from '../../build/seaweedfs.ts';

const identity = (name, actions) => ({
  name,
  credentials: [{ accessKey: name, secretKey: `${name}-secret` }],
  actions,
});

export default async function start(project) {
  const server = await startS3([
    identity('admin', ['Admin']),
    identity('node', ['List', 'Read', 'Write']),
    identity('reader', ['List', 'Read']),
  ]);
  project.provide('s3', server.endpoint);
  return () => server.stop();
}
