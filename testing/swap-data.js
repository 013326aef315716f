// Imported into a site's process, this lets the test that started it take a backup, or restore one.
import { buffer } from 'node:stream/consumers'

/** @param {{ restore?: Uint8Array }} question */
async function answerTo({ restore }) {
  const { backups } = globalThis.headTableRuntime
  return restore ? backups.restore(new Blob([restore]).stream()) : buffer((await backups.read()).stream)
}

process.on('message', (question) =>
  answerTo(question).then(
    (answer) => process.send({ answer }),
    (error) => process.send({ error }),
  ),
)
// A command that has done its work must still end.
process.channel?.unref()
