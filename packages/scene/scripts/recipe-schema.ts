import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { recipeSchema } from '../src/formats/recipe/schema';

writeFileSync(
  'dist/recipe.schema.json',
  `${JSON.stringify({ title: 'Lambent recipe', ...toJsonSchema(recipeSchema) }, null, 2)}\n`,
);
