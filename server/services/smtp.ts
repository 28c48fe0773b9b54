import { once } from 'node:events';
import { Socket } from 'node:net';
import { DURATION } from '#shared/constants.ts';
import type { MailServerInput } from '#shared/mail/contract.ts';
import { deadlineIn } from './outside-calls.ts';

const TIMEOUT_MS = 15_000;
/** Within the five minutes for which a node has a message to itself. */
const LONGEST_TALK_MS = 4 * DURATION.minute;

const UNREACHABLE = 'The mail server could not be reached. Check its address, port and security.';

/** By the code that nodemailer gives its errors. */
const ADVICE = new Map([
  ['EAUTH', 'The mail server refused the user name or password.'],
  ['EENVELOPE', "The mail server refused the sender's or the recipient's address."],
  ['EMESSAGE', 'The mail server refused the message.'],
  ...['ECONNECTION', 'EDNS', 'ESOCKET', 'ETIMEDOUT', 'ETLS'].map((code) => [code, UNREACHABLE] as const),
]);

/** Plain words first, and then the error's own, for whoever runs the mail server. Never empty. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof Error)) return `It could not be sent. ${String(error)}`;
  const advice = 'code' in error ? ADVICE.get(String(error.code)) : undefined;
  return `${advice ?? 'It could not be sent.'} ${error.message}`.trim();
}

export interface Letter {
  id: string;
  recipient: string;
  subject: string;
  body: string;
  attachments?: { name: string; bytes: Uint8Array }[];
}

export interface Smtp {
  verify(): Promise<void>;
  send(letter: Letter): Promise<void>;
}

export async function connectSmtp({
  host,
  port,
  security,
  username,
  password,
  sender,
}: MailServerInput): Promise<Smtp> {
  // Loaded on first use: most starts send no mail.
  const { createTransport } = await import('nodemailer');
  const options = {
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: username ? { user: username, pass: password } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };

  /** The socket is ours, so that a stopping server, or a mail server that drips, can be hung up on. */
  async function talk(
    act: (transport: ReturnType<typeof createTransport>) => Promise<unknown>,
  ): Promise<void> {
    const signal = deadlineIn(LONGEST_TALK_MS);
    signal.throwIfAborted();
    const socket = new Socket();
    const cutOff = once(signal, 'abort').then(() => {
      throw Object.assign(new Error('It did not answer in time.'), { code: 'ETIMEDOUT' });
    });
    await Promise.race([act(createTransport({ ...options, socket })), cutOff]).finally(() =>
      socket.destroy(),
    );
  }

  return {
    verify: () => talk((transport) => transport.verify()),
    async send({ id, recipient, subject, body, attachments = [] }) {
      // A retry carries the same Message-ID, so a mail program can tell that it is a repeat.
      const messageId = `<${id}@${sender.split('@')[1]}>`;
      await talk((transport) =>
        transport.sendMail({
          messageId,
          from: sender,
          to: recipient,
          subject,
          text: body,
          attachments: attachments.map(({ name, bytes }) => ({
            filename: name,
            content: Buffer.from(bytes),
          })),
        }),
      );
    },
  };
}
