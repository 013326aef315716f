// Made-up people, with phone numbers and addresses from the ranges that are kept for fiction.

export const MEMBERS = [
  'Ann Park',
  'Bea Ortiz',
  'Cat Nguyen',
  'Dot Hale',
  'Eve Okafor',
  'Fay Lindqvist',
  'Gail Romano',
  'Hope Castillo',
  'Renée O’Neil',
  'Sue Brown',
  'Sue Marsh',
  'Lou Whitfield',
]

export const SUBS = ['Mae Sutton', 'Nan Delgado', 'Opal Kim', 'Pat Ferreira', 'Zoe Abbott']

/** She has only a landline. */
export const BY_PHONE = 'Opal Kim'

export const THEMES = [
  'Soup night',
  '',
  'Wear green',
  '',
  'Taco bar',
  'Porch party',
  '',
  'Luau',
  '',
  'Costumes',
  'Pie',
  '',
]

export function contactFor(name: string): { name: string; email: string; phone: string } {
  const number = [...MEMBERS, ...SUBS].indexOf(name) + 101
  const mailbox = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(' ', '.')
    .replace(/[^a-z.]/g, '')
  return { name, email: `${mailbox}@example.com`, phone: `312-555-0${number}` }
}
