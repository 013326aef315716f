import addressparser from 'mailer/lib/addressparser'

/** Docker's `--env-file` passes on the quotes around a value, and the mailer refuses a sender in quotes. */
export function withoutOuterQuotes(sender: string): string {
  return sender.trim().replace(/^(["'])((?:(?!\1).)*)\1$/, '$2')
}

export function isSender(sender: string): boolean {
  return addressparser(sender, { flatten: true }).some(({ address }) => address !== '')
}
