import { createHash } from 'node:crypto'
import { cookies, headers } from 'next/headers'
import { now, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Ask, Question } from '@/lib/base/forms/question'
import { PATH_HEADER } from '@/lib/base/runtime/runtime'
import { newToken } from '@/lib/base/secrets/tokens'
import { QUESTION_COOKIE, QUESTION_PATH } from './paths'

// A form waits here while its question is asked. Its id is in a cookie and not in the address, which could be forwarded.

const KEPT_SECONDS = 3600

/** `fields` are a list, since the database would sort an object's keys. `agreed` has the fingerprint of each question that she has said yes to. */
export type HeldForm = { name: string; fields: [name: string, value: string][]; agreed: string[] }

/** `back` is the page that she came from or, once it is done, the one to go on to. */
export type QuestionState = { back: string } & (
  { status: 'asked'; question: Question; form: HeldForm } | { status: 'done'; message?: string }
)

export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.title)
  }
}

export function fingerprintOf({ title, consequences }: Question): string {
  return createHash('sha256')
    .update(JSON.stringify([title, consequences]))
    .digest('base64url')
}

export function askUnless(agreed: string[]): Ask {
  return (question) => {
    if (!agreed.includes(fingerprintOf(question))) throw new Unanswered(question)
  }
}

/** A form is sent to the address of the page that it is on. */
export async function pageOfForm(): Promise<string> {
  const { pathname, search } = new URL((await headers()).get(PATH_HEADER) ?? '/', 'http://site')
  return pathname.replace(/^\/+/, '/') + search
}

export async function holdForm(form: HeldForm, question: Question, back: string): Promise<void> {
  const state: QuestionState = { status: 'asked', question, form, back }
  const { id } = await db().question.create({
    data: { id: newToken(), state, expiresAt: new Date(nowMs() + KEPT_SECONDS * 1000) },
  })
  ;(await cookies()).set(QUESTION_COOKIE, id, {
    httpOnly: true,
    sameSite: 'lax',
    path: QUESTION_PATH,
    maxAge: KEPT_SECONDS,
  })
}

export async function findQuestion(id: string): Promise<QuestionState | undefined> {
  const row = await db().question.findFirst({ where: { id, expiresAt: { gt: now() } } })
  return row?.state as QuestionState | undefined
}

/** The form is forgotten at once. Where it led is kept, for a second tap on the same button. */
export async function markDone(id: string, back: string, message?: string): Promise<void> {
  const state: QuestionState = { status: 'done', back, message }
  await db().question.updateMany({ where: { id }, data: { state } })
}
