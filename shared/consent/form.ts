/** What a form is, and whether it has been answered. The screen and the server check with the same rule. */
import { z } from 'zod';
import type { FieldErrors } from '../api/errors.ts';
import { Id, Name, optionalText, paragraph, text } from '../api/fields.ts';
import { HISTORY_LABELS, HistoryPart } from '../patients/patient.ts';
import { foldForSearch } from '../values/text.ts';

export const FormKind = z.enum(['consent', 'screening']);
export type FormKind = z.infer<typeof FormKind>;

export const FORM_KIND_LABELS: Record<FormKind, string> = {
  consent: 'Consent',
  screening: 'Screening questionnaire',
};

export const QuestionType = z.enum(['yesNo', 'text', 'choice', 'choices', 'agreement', 'statement']);
export type QuestionType = z.infer<typeof QuestionType>;

export const QUESTION_TYPE_LABELS: Record<QuestionType, string> = {
  yesNo: 'Yes or no',
  text: 'Written answer',
  choice: 'Choose one',
  choices: 'Choose any',
  agreement: 'Tick to agree',
  statement: 'Information only',
};

export const Topic = z.enum([...HistoryPart.options, 'bodyDysmorphia']);
export type Topic = z.infer<typeof Topic>;

export const TOPIC_LABELS: Record<Topic, string> = {
  ...HISTORY_LABELS,
  bodyDysmorphia: 'Body dysmorphic disorder',
};

export const QuestionDetails = z.object({
  type: QuestionType,
  text: paragraph(4000).min(1),
  options: z.array(text(200)).max(30).default([]),
  isRequired: z.boolean().default(true),
  isFlagged: z
    .boolean()
    .default(false)
    .describe('A yes asks for details, and is shown to the nurse and doctor.'),
  topic: Topic.nullable()
    .default(null)
    .describe("A yes with details adds them to that part of the patient's record."),
});
export type QuestionDetails = z.infer<typeof QuestionDetails>;

export const Question = QuestionDetails.extend({ id: z.uuid(), consentId: z.uuid(), order: z.int() });
export type Question = z.infer<typeof Question>;

export const FormDetails = z.object({
  name: Name,
  kind: FormKind.default('consent'),
  introduction: paragraph(4000).default(''),
  treatmentTypeIds: z
    .array(Id)
    .max(50)
    .default([])
    .describe('With none, it serves every treatment without a form of its own.'),
});
export type FormDetails = z.infer<typeof FormDetails>;

export const ConsentForm = FormDetails.extend({
  id: z.uuid(),
  organizationId: z.uuid().nullable().describe("Null for the network's."),
  questions: z.array(Question),
  version: z.int(),
  createdAt: z.iso.datetime(),
});
export type ConsentForm = z.infer<typeof ConsentForm>;

export const MOST_QUESTIONS = 200;

export const YES = 'Yes';
export const NO = 'No';
export const AGREED = 'Agreed';

export const Answer = z.object({
  chosen: z.array(optionalText(200)).max(30).default([]).describe('Yes, No, Agreed, or some of the options.'),
  text: paragraph(50_000).default('').describe('A written answer, or the details of a yes.'),
});
export type Answer = z.infer<typeof Answer>;

export const NO_ANSWER: Answer = { chosen: [], text: '' };

export const SIGNATURE_BOX = { width: 600, height: 160 } as const;

const Coordinate = z.int().min(-1000).max(2000);

export const Signature = z.object({
  name: Name.describe("The signer's name."),
  strokes: z
    .array(
      z
        .array(z.tuple([Coordinate, Coordinate]))
        .min(1)
        .max(2000),
    )
    .max(200)
    .describe(`Points in a box of ${SIGNATURE_BOX.width} by ${SIGNATURE_BOX.height}.`),
  isTyped: z.boolean().default(false).describe('The typed name stands for the signature.'),
  relationship: optionalText(60)
    .default('')
    .describe("A guardian's, to the patient. Empty when the patient signs."),
});
export type Signature = z.infer<typeof Signature>;

export function signaturePath({ strokes }: Pick<Signature, 'strokes'>): string {
  return strokes.map((points) => `M${points.map((point) => point.join(' ')).join('L')}l0 0.1`).join('');
}

export const AnsweredQuestion = QuestionDetails.extend({ answer: Answer });
export type AnsweredQuestion = z.infer<typeof AnsweredQuestion>;

/** Everything that was on the screen, frozen. */
export const FormSnapshot = z.object({
  clinicName: z.string(),
  timeZone: z.string(),
  patientName: z.string(),
  birthDate: z.iso.date(),
  introduction: z.string(),
  questions: z.array(AnsweredQuestion),
  signature: Signature,
  kioskName: z.string().default('').describe('Empty unless it was signed on a kiosk.'),
});
export type FormSnapshot = z.infer<typeof FormSnapshot>;

export const SignedFormSummary = z.object({
  id: z.uuid(),
  formId: z.uuid(),
  name: z.string(),
  kind: FormKind,
  signedAt: z.iso.datetime(),
  witnessName: z.string().describe('Who was signed in, or sent it to the kiosk.'),
});

export const SignedForm = SignedFormSummary.extend(FormSnapshot.shape);
export type SignedForm = z.infer<typeof SignedForm>;

export function describeSigner({ name, relationship, isTyped }: Signature): string {
  return `Signed by ${name}${relationship && `, guardian (${relationship})`}${isTyped ? ', by typing their name' : ''}`;
}

export function describeWitness({
  witnessName,
  kioskName,
}: Pick<SignedForm, 'witnessName' | 'kioskName'>): string {
  return kioskName ? `on the kiosk ${kioskName}, sent by ${witnessName}` : `with ${witnessName} signed in`;
}

export function allowedAnswers({ type, options }: QuestionDetails): string[] {
  const allowed = {
    yesNo: [YES, NO],
    agreement: [AGREED],
    choice: options,
    choices: options,
    text: [],
    statement: [],
  };
  return allowed[type];
}

const isYes = ({ chosen }: Answer): boolean => chosen.includes(YES);

function asksForDetails({ type, isFlagged, topic }: QuestionDetails): boolean {
  return type === 'yesNo' && (isFlagged || topic !== null);
}

export function takesText(question: QuestionDetails, answer: Answer): boolean {
  return question.type === 'text' || (asksForDetails(question) && isYes(answer));
}

function answerProblem(question: QuestionDetails, answer: Answer): string | undefined {
  const { type, isRequired, topic } = question;
  const allowed = allowedAnswers(question);
  if (!answer.chosen.every((choice) => allowed.includes(choice))) return 'Choose from the answers shown.';
  if (type !== 'choices' && answer.chosen.length > 1) return 'Choose one answer.';
  if (isYes(answer) && HistoryPart.safeParse(topic).success && answer.text.trim() === '')
    return 'Give the details.';
  if (!isRequired || type === 'statement') return undefined;
  if (type === 'text') return answer.text.trim() === '' ? 'Answer this question.' : undefined;
  if (answer.chosen.length > 0) return undefined;
  return type === 'agreement' ? 'Tick this to go on, or ask about it first.' : 'Answer this question.';
}

export function signingProblems(
  questions: QuestionDetails[],
  { answers, signature }: { answers: Answer[]; signature: Signature },
  patientName: string,
): FieldErrors {
  if (answers.length !== questions.length) return { answers: 'Give one for each question.' };
  const problems = questions.flatMap((question, index) => {
    const problem = answerProblem(question, answers[index] ?? NO_ANSWER);
    return problem ? [[`answers.${index}`, problem]] : [];
  });
  const isOwnName =
    signature.relationship !== '' || foldForSearch(signature.name) === foldForSearch(patientName);
  const isSigned = signature.isTyped || signature.strokes.flat().length > 1;
  return {
    ...Object.fromEntries(problems),
    ...(signature.isTyped &&
      !isOwnName && { 'signature.name': `Type your name as it is on your record: ${patientName}.` }),
    ...(!isSigned && { 'signature.strokes': 'Sign in the box.' }),
  };
}

export function questionProblems({
  type,
  options,
  isFlagged,
  topic,
  isRequired,
}: QuestionDetails): FieldErrors {
  const hasOptions = type === 'choice' || type === 'choices';
  return {
    ...(hasOptions && options.length < 2 && { options: 'Give at least two answers.' }),
    ...(hasOptions && new Set(options).size < options.length && { options: 'Give each answer once.' }),
    ...(type !== 'yesNo' &&
      (isFlagged || topic) && { type: 'Only a yes or no question is flagged or has a topic.' }),
    ...(topic === 'bodyDysmorphia' && !isRequired && { isRequired: 'This screening cannot be skipped.' }),
  };
}

export const describeAnswer = ({ chosen, text: written }: Answer): string =>
  [chosen.join(', '), written].filter(Boolean).join(': ') || 'Not answered';

export const screensForDysmorphia = ({ questions }: { questions: QuestionDetails[] }): boolean =>
  questions.some(({ topic }) => topic === 'bodyDysmorphia');

/** The answers that whoever treats or prescribes must see. */
export const flaggedAnswers = ({ questions }: FormSnapshot): AnsweredQuestion[] =>
  questions.filter((question) => asksForDetails(question) && isYes(question.answer));
