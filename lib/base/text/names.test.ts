import { expect, test } from 'vitest'
import { firstName } from './names'

test.for([
  ['Ann Park', 'Ann'],
  ['Mary-Jo', 'Mary-Jo'],
  ['Renée, the treasurer', 'Renée'],
])('%s is greeted as %s', ([name, first]) => expect(firstName(name)).toBe(first))
