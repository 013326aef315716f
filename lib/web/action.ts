import { createHash } from 'node:crypto'
import { revalidatePath } from 'next/cache'
import { redirect, unstable_rethrow } from 'next/navigation'
import type { z } from 'zod'
import { isRefusal } from '@/lib/base/errors/refusal'
import { errorsByField, nested, typedValues } from '@/lib/base/forms/form-data'
import type { FormValues } from '@/lib/base/forms/form-values'
import type { Ask, Question } from '@/lib/base/forms/question'
import {
  type FormAction,
  type FormState,
  SHOWN_FIELD,
  SUBMISSION_FIELD,
  TOLD_FIELD,
} from '@/lib/base/forms/state'
import { Clash, savingMerged } from '@/lib/base/forms/stored-form'
import { type Access, authorize, authorizeAt, type NightAccess } from '@/lib/core/access/access'
import type { GroupPermission, NightPermission } from '@/lib/core/access/permissions'
import type { Viewer } from '@/lib/core/access/viewer'
import type { GroupRecord } from '@/lib/core/records/group'
import { requireViewer } from './current'
import { QUESTION_PATH } from './paths'
import {
  askUnless,
  findQuestion,
  fingerprintOf,
  type HeldForm,
  holdForm,
  markDone,
  pageOfForm,
  Unanswered,
} from './questions'

type Reply = (Partial<FormState> & { goTo?: string; isAsking?: boolean }) | void

const CLASH =
  'Someone else changed the same thing while you were typing, so nothing is saved yet. Save again to use yours.'

const CLASH_QUESTION: Question = {
  title: 'Save yours over someone else’s change?',
  consequences: ['Someone else has just changed the same thing as you. Yours will take its place.'],
  yes: 'Yes, save mine',
}

function withoutSecrets(values: FormValues): FormValues {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !/password/i.test(name)))
}

/** Covers the values too, so that changing something and sending again is not taken for a double tap. */
function submissionOf(values: FormValues): string | null {
  if (!values[SUBMISSION_FIELD]) return null
  return createHash('sha256')
    .update(JSON.stringify(Object.entries(withoutSecrets(values))))
    .digest('base64url')
}

function refused(error: unknown): Reply {
  unstable_rethrow(error)
  if (error instanceof Clash)
    return { ok: false, message: CLASH, clashes: error.clashes, told: JSON.stringify(error.told) }
  if (!isRefusal(error)) {
    console.error(error)
    return {
      ok: false,
      message: 'That didn’t go through. What you typed is still here, so please try again.',
    }
  }
  // The usual cause is a page that has fallen behind. Someone signed out keeps hers, with her typing.
  if (error.code !== 'no-access') revalidatePath('/', 'layout')
  return error.field
    ? { ok: false, errors: { [error.field]: error.message } }
    : { ok: false, message: error.message }
}

async function handleValid<T>(
  schema: z.ZodType<T>,
  values: FormValues,
  handle: (input: T) => Promise<Reply>,
): Promise<Reply> {
  const parse = (fields: FormValues): z.ZodSafeParseResult<T> => schema.safeParse(nested(fields))
  const { error } = parse(values)
  if (error) return { ok: false, errors: errorsByField(error) }
  const reply = await savingMerged(
    values,
    (merged) => parse(merged).success,
    (merged) => handle(schema.parse(nested(merged))),
  )
  revalidatePath('/', 'layout')
  return reply
}

/** Carries out a form, and throws if `ask` has a question that she has not answered. */
type Run = (values: FormValues, ask: Ask) => Promise<Reply>

/** A form that may ask first has a name, by which it is found again once she has said yes. */
type Options = { asks?: string }

const ASKING = new Map<string, Run>()

async function runOrAsk(run: Run, form: HeldForm, back: () => Promise<string>): Promise<Reply> {
  const values = Object.fromEntries(form.fields)
  try {
    return await run(values, askUnless(form.agreed))
  } catch (error) {
    if (!(error instanceof Unanswered)) return refused(error)
    if (ASKING.get(form.name) !== run)
      return refused(new Error(`A form with no name asked “${error.message}”`))
    await holdForm({ ...form, fields: Object.entries(withoutSecrets(values)) }, error.question, await back())
    return { goTo: QUESTION_PATH, isAsking: true }
  }
}

function formAction(run: Run, { asks: name = '' }: Options = {}): FormAction {
  if (name) ASKING.set(name, run)
  return async (_previous, form) => {
    const values = typedValues(form)
    const {
      goTo,
      ok = true,
      ...state
    } = (await runOrAsk(run, { name, fields: Object.entries(values), agreed: [] }, pageOfForm)) ?? {}
    if (goTo) redirect(goTo)
    // A proposal keeps the form's record of what it showed, which a page with no scripts would lose.
    if (state.values && values[SHOWN_FIELD]) state.values[SHOWN_FIELD] = values[SHOWN_FIELD]
    return ok ? { ok, ...state } : { ok, ...state, values: withoutSecrets(values) }
  }
}

/** Her yes sends the waiting form again, with all its checks. The module that has its action must have been loaded. */
export async function sayYes(id: string): Promise<FormState> {
  const state = await findQuestion(id)
  if (state?.status === 'done') redirect(state.message ? QUESTION_PATH : state.back, 'replace')
  const run = state && ASKING.get(state.form.name)
  if (!run)
    return {
      ok: false,
      message: 'That was asked too long ago. Nothing has changed, so go back and try again.',
    }
  const form = { ...state.form, agreed: [...state.form.agreed, fingerprintOf(state.question)] }
  const { goTo, isAsking, ok = true, ...reply } = (await runOrAsk(run, form, async () => state.back)) ?? {}
  if (reply.told) {
    // Her typing is no longer on the screen, so the clash is put to her as another question.
    await holdForm(
      { ...form, fields: [...form.fields, [TOLD_FIELD, reply.told]] },
      CLASH_QUESTION,
      state.back,
    )
    redirect(QUESTION_PATH, 'replace')
  }
  if (!ok) return { ok, ...reply }
  if (!isAsking) await markDone(id, goTo ?? state.back, reply.message)
  redirect(goTo ?? (reply.message ? QUESTION_PATH : state.back), 'replace')
}

/** A form outside any group. */
export function action<T>(
  schema: z.ZodType<T>,
  handle: (input: T, submission: string | null, ask: Ask) => Promise<Reply>,
  options?: Options,
): FormAction {
  return formAction(
    (values, ask) => handleValid(schema, values, (input) => handle(input, submissionOf(values), ask)),
    options,
  )
}

/** A schema with amounts is made for the group's currency. */
type GroupSchema<T> = z.ZodType<T> | ((group: GroupRecord) => z.ZodType<T>)

type GroupOptions = Options & { takesAway?: boolean }

/** A form in the group that its `groupId` field names, whose permission depends on what it holds. */
export function viewerAction<T>(
  schema: GroupSchema<T>,
  handle: (viewer: Viewer, input: T) => Promise<Reply>,
  options?: GroupOptions,
): FormAction {
  return formAction(async (values, ask) => {
    const viewer = await requireViewer(values.groupId ?? '', options)
    const groupSchema = typeof schema === 'function' ? schema(viewer.group) : schema
    return handleValid(groupSchema, values, (input) =>
      handle({ ...viewer, submission: submissionOf(values), ask }, input),
    )
  }, options)
}

/** A form that needs one permission in its group. */
export function groupAction<P extends GroupPermission, T>(
  permission: P,
  schema: GroupSchema<T>,
  handle: (access: Access<P>, input: T) => Promise<Reply>,
  options?: GroupOptions,
): FormAction {
  return viewerAction(schema, (viewer, input) => handle(authorize(viewer, permission), input), options)
}

/** A form that needs one permission at the night that its `nightId` field names. */
export function nightAction<P extends NightPermission, T extends { nightId: string }>(
  permission: P,
  schema: GroupSchema<T>,
  handle: (access: NightAccess<P>, input: T) => Promise<Reply>,
  options?: GroupOptions,
): FormAction {
  return viewerAction(
    schema,
    async (viewer, input) => handle(await authorizeAt(viewer, input.nightId, permission), input),
    options,
  )
}
