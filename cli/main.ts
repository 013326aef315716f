import { Argument, Command, Option } from 'commander'
import { Fatal } from '@/lib/base/errors/fatal'
import { isRefusal } from '@/lib/base/errors/refusal'
import { readSettings } from '@/lib/base/settings/settings'
import { DATE_ORDERS } from '@/lib/base/spreadsheets/dates'
import { version } from '@/package.json'
import { backup, restore } from './backup'
import { demo } from './demo'
import { read } from './read'
import { resetPassword } from './reset-password'
import type { Project } from './serve'
import { start } from './start'

const SETTINGS_HELP = `
Settings come from the environment:
  PORT, HOST      where to listen (3000, all interfaces)
  DATA_DIR        the embedded database and backups (./data)
  DATABASE_URL    use a Postgres server instead
  APP_URL         the site's public address, for links and QR codes
  AUTH_SECRET     seals sign-ins and links; changing it ends them (generated)
  TRUST_PROXY     true to believe X-Forwarded-* headers
  OPEN_SIGNUP     true to let anyone make an organizer's account
  SETUP_CODE      opens the first account, in place of the printed link (none)
  RESET_CODE      lets the operator choose a new password, once (none)
  BACKUP_BUCKET_URL, BACKUP_ACCESS_KEY_ID, BACKUP_SECRET_ACCESS_KEY, BACKUP_REGION
                  an S3 bucket for encrypted backups (none)
  BACKUP_KEY      the age key that opens them (generated)
  LOG_LEVEL       info to log every request (warn)
  SMTP_URL        a mail server, for invitations and reminders (none)
  MAIL_FROM       the address that mail comes from
  TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM
                  a Twilio account and its number, for texts (none)`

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
    .command('backup')
    .description('write a backup of everything to DATA_DIR/backups, and print its path')
    .action(() => backup(project, readSettings(process.env)))

  program
    .command('restore')
    .description('replace everything with a backup, after saving what is there')
    .argument('<file>')
    .action((file: string) => restore(project, readSettings(process.env), file))

  program
    .command('read')
    .description('print what an import would find in a file, as JSON')
    .addArgument(new Argument('<kind>').choices(['people', 'results', 'schedule']))
    .argument('<file>')
    .addOption(new Option('--dates <order>', 'for dates such as 3/4/2026').choices(DATE_ORDERS))
    .option('--names <names>', 'for a schedule: the players, with commas between them')
    .option('--today <date>', 'for a schedule that gives no year')
    .action(read)

  program
    .command('reset-password')
    .description('give an organizer a new password, and print it')
    .argument('<email>', 'the e-mail that she signs in with')
    .action((email: string) => resetPassword(project, readSettings(process.env), email))

  try {
    await program.parseAsync()
  } catch (error) {
    console.error(error instanceof Fatal || isRefusal(error) ? error.message : error)
    process.exit(1)
  }
}
