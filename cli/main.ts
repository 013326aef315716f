import { Command } from 'commander'
import { Fatal } from '@/lib/site/fatal'
import { readSettings } from '@/lib/site/settings'
import { version } from '@/package.json'
import { demo } from './demo'
import { resetPassword } from './reset-password'
import type { Project } from './serve'
import { start } from './start'

const SETTINGS_HELP = `
Settings come from the environment:
  PORT, HOST      where to listen (3000, all interfaces)
  DATA_DIR        the embedded database and the generated secret (./data)
  DATABASE_URL    use a Postgres server instead
  APP_URL         the site's public address, for links and QR codes
  AUTH_SECRET     seals sign-in cookies; the same on every instance (generated)
  TRUST_PROXY     true to believe X-Forwarded-* headers
  OPEN_SIGNUP     true to let anyone make an organizer's account
  SMTP_URL        a mail server, for invitations and reminders (none)
  MAIL_FROM       the address that mail comes from`

export async function main(project: Project): Promise<void> {
  const program = new Command('head-table')
    .description('The site on which a Bunco group runs its year.')
    .version(version)
    .addHelpText('after', SETTINGS_HELP)

  program
    .command('start')
    .description('serve the site')
    .option('--dev', 'reload pages as their code changes')
    .action(({ dev = false }: { dev?: boolean }) => start(project, readSettings(process.env), dev))

  program
    .command('demo')
    .description('serve a sample group from a throwaway folder')
    .option('--dev', 'reload pages as their code changes')
    .action(({ dev = false }: { dev?: boolean }) => demo(project, readSettings(process.env), dev))

  program
    .command('reset-password')
    .description('give an organizer a new password, and print it')
    .argument('<email>', 'the e-mail that she signs in with')
    .action((email: string) => resetPassword(project, readSettings(process.env), email))

  try {
    await program.parseAsync()
  } catch (error) {
    console.error(error instanceof Fatal ? error.message : error)
    process.exit(1)
  }
}
