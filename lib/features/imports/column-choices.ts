import type { Column } from '@/lib/base/spreadsheets/columns'
import { capitalized } from '@/lib/base/text/words'
import { describeColumn, type Findings } from './findings'

/** A column and what it is taken for. With a `question`, that is only a proposal. Columns with one `label` are chosen together. */
export type Judged<Field> = Column & { field?: Field; question?: string; label?: string }

function labelOf(column: Judged<unknown>): string {
  return column.label ?? capitalized(describeColumn(column))
}

export function unclaimed<Field>(columns: Judged<Field>[]): Judged<Field>[] {
  return columns.filter(({ field }) => !field)
}

/** What she has chosen is no longer a question, and a proposal gives way when she has chosen another column for it. */
export function withChoices<Field extends string>(
  columns: Judged<Field>[],
  chosen: Record<string, string> = {},
): Judged<Field>[] {
  const taken = new Set(columns.map((column) => chosen[labelOf(column)]))
  return columns.map((column) => {
    const choice = chosen[labelOf(column)] ?? (column.question && taken.has(column.field) ? '' : undefined)
    return choice === undefined
      ? column
      : { ...column, field: (choice as Field) || undefined, question: undefined }
  })
}

export function reportColumns(findings: Findings, columns: Judged<string>[]): void {
  for (const column of columns) {
    const { values, field = null, question } = column
    if (values.length > 0)
      findings.columns[labelOf(column)] ??= { sample: values.slice(0, 3).join(', ').slice(0, 90), field }
    if (question && !findings.questions.includes(question)) findings.questions.push(question)
  }
}
