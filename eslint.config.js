import { defineConfig, globalIgnores } from 'eslint/config'
import nextVitals from 'eslint-config-next/core-web-vitals'
import typescript from 'typescript-eslint'

const TESTS = ['**/*.test.ts', 'e2e/**', 'testing/**', 'bench/**']

const PURE = 'lib/bunco is pure: time and dice are passed in.'

const config = defineConfig(
  globalIgnores([
    '**/.next',
    'bench/.build',
    '**/next-env.d.ts',
    'dist',
    'data',
    'lib/**/generated',
    'test-results',
  ]),
  nextVitals,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // A proof of access does its work by being asked for.
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_(operator|volunteer|may)$' },
      ],
      '@typescript-eslint/no-invalid-void-type': 'off',
      // `import { type X }` still loads its module, which would carry server code into a phone's scripts.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'import/order': [
        'error',
        { groups: ['builtin', 'external', 'internal', ['parent', 'sibling']], alphabetize: { order: 'asc' } },
      ],
      'import/no-duplicates': ['error', { 'prefer-inline': true }],
    },
    settings: { 'import/internal-regex': '^@/' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{app,components,lib}/**'],
    ignores: [...TESTS, 'lib/base/db/open.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@/lib/base/generated/*'],
              allowTypeImports: true,
              message:
                'Types only: an installed package’s pages cannot load Prisma, which the command hands over.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['{app,cli,lib}/**'],
    // The session's cookie is dated by next-auth, which goes by the machine's clock.
    ignores: [...TESTS, 'lib/base/{clock,chance}.ts', 'lib/web/session.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'NewExpression[callee.name="Date"][arguments.length=0]',
          'MemberExpression[object.name="Date"][property.name="now"]',
          'MemberExpression[object.name="Temporal"][property.name="Now"]',
        ].map((selector) => ({ selector, message: 'Read the time from lib/base/clock.ts.' })),
        ...[
          'MemberExpression[object.name="Math"][property.name="random"]',
          'ImportSpecifier[imported.name="randomInt"]',
          'TemplateElement[value.raw=/random\\(\\)/]',
        ].map((selector) => ({ selector, message: 'Draw with lib/base/chance.ts.' })),
      ],
    },
  },
  {
    files: ['lib/bunco/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!\\./|(temporal-polyfill|munkres)$)', message: PURE }] },
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'crypto', 'performance'].map((name) => ({ name, message: PURE })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PURE },
        { object: 'Temporal', property: 'Now', message: PURE },
      ],
    },
  },
  // A fixture's `use` is Playwright's, not React's.
  { files: TESTS, rules: { 'react-hooks/rules-of-hooks': 'off', 'no-empty-pattern': 'off' } },
)

export default config
