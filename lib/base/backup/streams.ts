import type fs from 'node:fs'

/** Reads no faster than it is read. `Readable.toWeb` would take the whole file into memory ahead of a slow reader. */
export function streamOf(input: fs.ReadStream): ReadableStream<Uint8Array> {
  const chunks = input[Symbol.asyncIterator]()
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next()
      if (done) controller.close()
      else controller.enqueue(value)
    },
    cancel: () => void input.destroy(),
  })
}

/** The same bytes, with any failure on the way put into other words. */
export function withErrorsAs(
  reword: (error: unknown) => Error,
  stream: ReadableStream<Uint8Array>,
): ReadableStream<Uint8Array> {
  const reader = stream.getReader()
  return new ReadableStream({
    pull: (controller) =>
      reader.read().then(
        ({ done, value }) => (done ? controller.close() : controller.enqueue(value)),
        (error: unknown) => controller.error(reword(error)),
      ),
    cancel: (reason) => reader.cancel(reason),
  })
}
