import js from '@eslint/js';
import globals from 'globals';

const MARKUP = /^(innerHTML|outerHTML|insertAdjacentHTML|write)$/;

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-syntax': ['error', {
        selector: `MemberExpression[property.name=${MARKUP}]`,
        message: 'Names and values from a game must stay text.',
      }],
    },
  },
  { files: ['*.js'], languageOptions: { globals: globals.node }, rules: { 'no-restricted-syntax': 'off' } },
];
