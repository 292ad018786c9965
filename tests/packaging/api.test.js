import { expect, test } from 'vitest'
import { at } from '../../pkg-config/build/shell.ts'
import { apiReport, describeEntries } from './support/api-report.js'

test('the public API is the one in the committed report (see `npm run api:update`)', async () => {
  await expect(await apiReport()).toMatchFileSnapshot(at('pkg-config/api-report.md'))
})

test('no public type is any', () => {
  const lines = describeEntries().flatMap(({ code }) => code.split('\n'))
  expect(lines.filter((line) => /\bany\b/.test(line))).toEqual([])
})
