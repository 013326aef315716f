/** The manual's pages that the site serves, by their file's name, with whom each is for. */
export const HELP_PAGES = {
  game: { title: 'The game, for a newcomer', isFor: 'Everyone' },
  playing: { title: 'Playing and subbing', isFor: 'Everyone' },
  hosting: { title: 'Hosting a night', isFor: 'Everyone' },
  rules: { title: 'House rules and prizes', isFor: 'Everyone' },
  'first-month': { title: 'Your first month', isFor: 'Organizers' },
  organizing: { title: 'Organizing', isFor: 'Organizers' },
  notices: { title: 'What the site sends', isFor: 'Organizers' },
  importing: { title: 'Importing and exporting', isFor: 'Organizers' },
  online: { title: 'Getting online', isFor: 'Whoever runs the site' },
  backups: { title: 'Backups and recovery', isFor: 'Whoever runs the site' },
  running: { title: 'Running a site', isFor: 'Whoever runs the site' },
}

export type HelpPage = keyof typeof HELP_PAGES

export function isHelpPage(name: string): name is HelpPage {
  return Object.hasOwn(HELP_PAGES, name)
}
