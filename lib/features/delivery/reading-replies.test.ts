import { expect, test } from 'vitest'
import { answersByName, isReaction, yesOrNoIn } from './reading-replies'

const each = (texts, meaning) => texts.split('|').map((text) => [text, meaning])

test.each([
  ...each(
    '1|Yes|Y|y.|YES!!|1 see you there!|"1"|Yep, can’t wait|yes please|1 👍|Yes I’ll bring wine|1\nSent from my iPhone',
    true,
  ),
  ...each(
    '2|No|n|Nope|2 sorry, out of town|No thanks|No, I can’t come|2. See you next month|no I cannot',
    false,
  ),
  ...each(
    '|maybe|12|1:30 works|1 or 2?|2 of us are coming|No problem!|No, I’ll be there|1 question|Yes if I can get a ride|Yes, but I can’t come|Yesterday was fun|Nothing|Thanks!|2/14 is better|Y’all have fun without me|N/A|No-one told me|1 sorry, out of town',
    undefined,
  ),
])('“%s” is %s', (text, meaning) => expect(yesOrNoIn(text)).toBe(meaning))

test.each([
  ...each(
    'Liked “Are you coming?”|Loved "Test Bunco is on"|Laughed at “Reply 1”|Emphasized “x”|Questioned “x”|Disliked “x”|Reacted 🎲 to “x”|Removed a heart from “x”',
    true,
  ),
  ...each('Loved it last time, yes|1', false),
])('“%s” is a reaction: %s', (text, is) => expect(isReaction(text)).toBe(is))

test.each([
  ['Ann 1', [true, undefined]],
  ['2 mary jo', [undefined, false]],
  ['Ann: yes, Mary Jo: no, sorry', [true, false]],
  ['both yes', [true, true]],
  ['1', []],
  ['1 Ann 2 Mary Jo', []],
  ['Yes but Ann can’t', []],
])('on a shared phone, “%s” is %j', (text, answers) =>
  expect(answersByName(text, ['Ann', 'Mary Jo'])).toEqual(answers),
)
