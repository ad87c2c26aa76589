import js from '@eslint/js';
import typescript from 'typescript-eslint';

// A library's error that has no code is the only excuse for turning this off.
const WORDS = '/^(message|cause|suggestion)$/';
const isWords = (node) => `:matches([${node}.name=${WORDS}], [${node}.property.name=${WORDS}])`;
const branchesOnWords = [
  `CallExpression[callee.property.name=/^(startsWith|endsWith|includes|indexOf|search|match(All)?)$/]${isWords('callee.object')}`,
  `CallExpression[callee.property.name=/^(test|exec)$/] Identifier[name=${WORDS}]`,
  `BinaryExpression[operator=/==/][right.raw=/^['"]./]${isWords('left')}`,
  `SwitchStatement${isWords('discriminant')}`,
].map((selector) => ({ selector, message: 'Rewording a message must change nothing else: give the problem a field.' }));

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
      'no-restricted-syntax': ['error', ...branchesOnWords],
      // Inner loops name their constants in const enums, which are inlined.
      '@typescript-eslint/no-duplicate-enum-values': 'off',
    },
  },
);
