import js from '@eslint/js';
import typescript from 'typescript-eslint';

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
);
