import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { browserFloorRule } from './scripts/lib/browser-floor.js';

const ban = (object, properties, message) =>
  properties.map((property) => ({ object, property, message }));

const UNSEEDED_RANDOM = ban('Math', ['random'], 'Take a seed, and use Random.');
const INEXACT_MATHS = ban(
  'Math',
  'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow sqrt cbrt hypot'.split(
    ' ',
  ),
  'JavaScript engines round this differently, so it must not decide a score.',
);

/** These patterns are banned because they pack several things into one line. */
const PACKED = [
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
    message: 'Write one declaration for each name.',
  },
  {
    selector:
      'ArrayExpression > SpreadElement > ArrayExpression, ObjectExpression > SpreadElement > ObjectExpression',
    message: 'Write a plain list.',
  },
];

/** Tests are in test/, or beside the source that they test. */
const TESTS = ['test/**/*.ts', '**/*.{spec,e2e-spec,samples}.ts'];

export default defineConfig(
  globalIgnores([
    'dist',
    'build',
    'coverage',
    'data',
    'android/{build,native}',
    'web/client/schema.d.ts',
  ]),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-restricted-syntax': ['error', ...PACKED] } },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.{ts,tsx,mts}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // The engine reads component arrays by ids that a query has just returned, so they exist.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Request classes need the type annotation, because decorator metadata is made from it.
      '@typescript-eslint/no-inferrable-types': ['error', { ignoreProperties: true }],
    },
  },
  {
    files: TESTS,
    extends: [ts.configs.recommended],
  },
  {
    files: ['engine/**', 'formats/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...'Date performance crypto process Buffer require window document fetch setTimeout setInterval'.split(
          ' ',
        ),
      ],
      'no-restricted-properties': ['error', ...UNSEEDED_RANDOM, ...INEXACT_MATHS],
    },
  },
  {
    files: ['{engine,formats,web}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { project: { rules: { 'browser-floor': browserFloorRule } } },
    rules: { 'project/browser-floor': 'error' },
  },
  {
    // FSRS takes its times as dates. It is always given them, and never reads the clock.
    // The time zones' module likewise only converts the times that it is given.
    files: ['engine/memory/schedule.ts', 'formats/time-zone.ts'],
    rules: { 'no-restricted-globals': 'off' },
  },
  {
    files: ['engine/effects/**'],
    rules: { 'no-restricted-properties': ['error', ...UNSEEDED_RANDOM] },
  },
  {
    files: ['api/**'],
    ignores: ['api/platform/clock.ts', ...TESTS],
    rules: {
      'no-console': 'error',
      // Nest uses classes as types and injection tokens, so a plain object may be assigned to one.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      'no-restricted-properties': ['error', ...ban('Date', ['now'], 'Inject Clock.')],
      'no-restricted-syntax': [
        'error',
        ...PACKED,
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Inject Clock.',
        },
      ],
    },
  },
  {
    // A released migration is never edited.
    files: ['api/platform/database/migrations/*-create-course.ts'],
    rules: { 'no-restricted-syntax': 'off' },
  },
  {
    files: ['web/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...PACKED,
        { selector: 'JSXText[value=/[A-Za-z]/]', message: 'Put visible text in the catalogue.' },
        {
          selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
          message: "Users' text stays text.",
        },
      ],
    },
  },
);
