// Paths are from the top of the checkout, where `npm run lint` starts ESLint.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['tests/browser/**', 'bench/**', 'web/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['web/page/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Build elements with dom.js, so that text from a PGN stays text.',
        })),
      ],
    },
  },
];
