import { expect, inject, test } from 'vitest'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import { databaseAnswers, db } from './client'

test.runIf(inject('database') === 'embedded')(
  'the site is healthy while a large job holds the database',
  async () => {
    const holding = () => db().$transaction(databaseAnswers, { timeout: 2000 })
    expect(await oneAtATime(holding)).toBe(true)
  },
)
