/** All that is ever said of an error outside this installation. A message can quote a patient, so there is none. */
import { z } from 'zod';

const MOST_FRAMES = 40;

const Kind = z.string().regex(/^(?:[A-Z][A-Za-z]{0,40})?(?:Error|Exception|Failure)$/);
const Code = z
  .string()
  .regex(
    /^(?:(?:SQLITE|ERR|FST|UND)_[A-Z_]{1,50}|E(?:ACCES|NOENT|NOSPC|PERM|PIPE|CONN[A-Z]+)|\d[\dA-Z]{4})?$/,
  );
const FunctionName = z.string().regex(/^[\w$.]{0,80}$/);
const Position = z.int().min(0).max(100_000_000);

const Frame = z.object({
  file: z.string().regex(/^[\w.-]{1,80}\.[cm]?[jt]sx?$/),
  function: FunctionName,
  line: Position,
  column: Position,
});
type Frame = z.infer<typeof Frame>;

export const Fault = z.object({
  kind: Kind,
  code: Code,
  frames: z.array(Frame).max(MOST_FRAMES).describe('Innermost first.'),
  route: z
    .string()
    .regex(/^[\w/:*-]{0,200}$/)
    .describe('The pattern that was declared, never the address that was opened.'),
});
export type Fault = z.infer<typeof Fault>;

/** Chromium and Node write "at name (place)" or "at place". Firefox and Safari write "name@place". */
const FRAME_LINES = [
  /^\s+at (?:async |new )?(?<name>\S+)[^(]* \((?<place>.+):(?<line>\d+):(?<column>\d+)\)$/,
  /^\s+at (?:async )?(?<place>.+):(?<line>\d+):(?<column>\d+)$/,
  /^(?<name>[^@\s]*)@(?<place>https?:.+):(?<line>\d+):(?<column>\d+)$/,
];
const LONGEST_LINE = 1000;

function frameOf(text: string): Frame[] {
  const parts = FRAME_LINES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const { data: frame } = Frame.safeParse({
    // Folders hold the name of the computer's user.
    file: parts?.place?.split('?')[0]?.split(/[/\\]/).at(-1),
    function: FunctionName.catch('').parse(parts?.name),
    line: Number(parts?.line),
    column: Number(parts?.column),
  });
  return frame ? [frame] : [];
}

/** A message can have lines that look like frames, so reading begins after it. */
function framesOf({ stack = '', message }: Error): Frame[] {
  const at = stack.indexOf(message);
  // Where the stack has a heading but not this message, nothing shows where the first message ended.
  if (at === -1 && /^\s+at /m.test(stack)) return [];
  return stack
    .slice(at === -1 ? 0 : at + message.length)
    .split('\n')
    .filter((line) => line.length <= LONGEST_LINE)
    .flatMap(frameOf)
    .slice(0, MOST_FRAMES);
}

export function faultOf(thrown: unknown, route = ''): Fault {
  const place = { route: Fault.shape.route.catch('').parse(route) };
  if (!(thrown instanceof Error)) return { kind: 'Error', code: '', frames: [], ...place };
  return {
    kind: Kind.catch('Error').parse(thrown.name),
    code: Code.catch('').parse('code' in thrown ? thrown.code : ''),
    frames: framesOf(thrown),
    ...place,
  };
}
