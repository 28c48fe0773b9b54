import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands before a loopback service. While it hangs, requests go through and are carried out, and no answer comes back. */
export async function openGate(servicePort) {
  const sockets = new Set();
  const gate = { isHanging: false, swallowed: 0 };
  const server = createServer((caller) => {
    const service = connect(servicePort, '127.0.0.1');
    for (const socket of [caller, service]) sockets.add(socket.on('error', () => socket.destroy()));
    caller.on('close', () => service.destroy()).pipe(service);
    service.on('data', (chunk) => (gate.isHanging ? gate.swallowed++ : caller.write(chunk)));
    service.on('close', () => gate.isHanging || caller.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  return Object.assign(gate, {
    port,
    address: `http://127.0.0.1:${port}`,
    async [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  });
}
