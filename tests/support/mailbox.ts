import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** Undoes quoted-printable, which folds a long link across lines. */
const unfold = (raw) =>
  raw
    .replaceAll('=\r\n', '')
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16)));

/** A real SMTP server on loopback that keeps what it is sent. */
export async function openMailbox() {
  const received = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onData(stream, { envelope }, done) {
      let raw = '';
      stream.on('data', (chunk) => (raw += chunk));
      stream.on('end', () => {
        const text = raw.includes('quoted-printable') ? unfold(raw) : raw;
        received.push({ to: envelope.rcptTo[0].address, text });
        done();
      });
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    settings: {
      host: '127.0.0.1',
      port: server.server.address().port,
      security: 'none',
      username: '',
      sender: 'network@clinic.test',
    },
    mailTo: (address) => received.filter(({ to }) => to === address).map(({ text }) => text),
    [Symbol.asyncDispose]: () => new Promise((resolve) => server.close(resolve)),
  };
}
