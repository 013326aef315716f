import { expect } from 'vitest'

/** For `toThrow`: a refusal with this code, which gives each of these names or figures in whatever words. */
export function refused(code, ...facts) {
  const givesThem = (message) => facts.every((fact) => message.includes(fact))
  return expect.objectContaining({
    name: 'Refusal',
    code,
    message: expect.toSatisfy(givesThem, `it gives ${facts}`),
  })
}
