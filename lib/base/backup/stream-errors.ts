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
