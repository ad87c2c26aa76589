import js from '@eslint/js';
import typescript from 'typescript-eslint';

const forbid = (group, message) => ({ 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] });

export default typescript.config(
  { ignores: ['dist', 'reports'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: {
      globals: { console: 'readonly', process: 'readonly', URL: 'readonly', performance: 'readonly' },
    },
  },
  {
    files: ['src/**', 'workers/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Inner loops name their constants in const enums, which are inlined.
      '@typescript-eslint/no-duplicate-enum-values': 'off',
    },
  },
  {
    files: ['src/games/*/**'],
    rules: forbid(
      ['**/scenario/**', '**/run/**', '**/stats/**', '**/analysis/**', '**/report/**', '**/cli/**'],
      'A game imports only core.',
    ),
  },
  {
    files: ['src/{core,scenario,run,stats,analysis,report}/**'],
    rules: forbid(['**/games/*/**'], 'Reach games through the contract and the registry.'),
  },
);
