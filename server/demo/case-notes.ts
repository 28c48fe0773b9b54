/** What the demo's charts and forms say: where a product is injected, and how a patient answers and signs. */
import { AGREED, type Answer, type FormSnapshot, NO, type Question, YES } from '#shared/consent/form.ts';
import { FACE } from '#shared/face-map/face.ts';
import { HistoryPart, type Patient } from '#shared/patients/patient.ts';

type Injection = [x: number, y: number, dose: number];

const both = ([x, y, dose]: Injection): Injection[] => [
  [x, y, dose],
  [FACE.width - x, y, dose],
];
const FROWN: Injection[] = [[150, 136, 8], ...both([132, 122, 6])];
export const TOXIN: Injection[][] = [
  FROWN,
  [...FROWN, ...both([122, 92, 5])],
  [...FROWN, ...both([81, 157, 10])],
];
export const PATTERNS: Record<string, Injection[][]> = {
  'Velune Lips': [both([138, 247, 0.25]), both([138, 247, 0.5])],
  'Velune Contour': [both([98, 197, 0.5]), [[150, 286, 1]], both([98, 197, 1])],
  'Hydralis Glow': [both([104, 208, 0.5]), both([104, 208, 1])],
};

export const SIGNATURE: FormSnapshot['signature']['strokes'] = [
  Array.from({ length: 24 }, (_, step) => [
    60 + step * 14,
    Math.round(85 + Math.sin(step * 1.3) * (44 - step)),
  ]),
];

export function answerOf({ type, topic }: Question, patient: Patient): Answer {
  const part = HistoryPart.safeParse(topic).data;
  const text = part ? patient[part] : '';
  if (type === 'yesNo') return { chosen: [text ? YES : NO], text };
  return { chosen: type === 'agreement' ? [AGREED] : [], text: '' };
}
