import ICAL from 'ical.js'
import Papa from 'papaparse'
import readWorkbook from 'read-excel-file/node'
import { valuesIn } from './facts'
import { request } from './site'

async function download(site, cookie, groupId, file) {
  const response = await request(site, `/groups/${groupId}/export/${file}`, cookie)
  if (!response.ok || !response.headers.has('content-disposition'))
    throw new Error(`${file} is not a download: ${response.status} at ${response.url}`)
  return response
}

export async function readCsv(site, cookie, groupId, file) {
  const text = await (await download(site, cookie, groupId, file)).text()
  return Papa.parse(text, { skipEmptyLines: true }).data
}

/** The rows of each sheet, by its name. */
export async function readSheets(site, cookie, groupId) {
  const bytes = await (await download(site, cookie, groupId, 'workbook.xlsx')).arrayBuffer()
  const plain = (cell) => (cell instanceof Date ? { date: cell.toISOString().slice(0, 10) } : cell)
  return Object.fromEntries(
    (await readWorkbook(Buffer.from(bytes))).map(({ sheet, data }) => [
      sheet,
      data.map((row) => row.map(plain)),
    ]),
  )
}

/** A calendar knows an event by its id, so a changed id would show the night twice. */
export async function readEvents(site, link) {
  const calendar = new ICAL.Component(ICAL.parse(await (await request(site, link)).text()))
  return calendar
    .getAllSubcomponents('vevent')
    .map((each) => {
      const { uid, startDate, location } = new ICAL.Event(each)
      return { uid, start: startDate.toJSDate().toISOString(), location }
    })
    .sort((one, other) => one.start.localeCompare(other.start))
}

/** Each value in the group's archive, whatever its table and column are called. */
export async function readArchived(site, cookie, groupId) {
  const { tables } = await (await download(site, cookie, groupId, 'archive.json')).json()
  return [...new Set(valuesIn(tables))]
}
