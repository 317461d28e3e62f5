import { readFileSync } from 'node:fs';
import type { MaterialMap, MaterialProperty } from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import ts from 'typescript';

const TABLE_SOURCE = '../../packages/math/src/data/material-table.ts';

/** The comment on each row of the material table, by the row's name. */
function readDescriptions(): Map<string, string> {
  const descriptions = new Map<string, string>();
  const visit = (node: ts.Node): void => {
    const [doc] = ts.isPropertyAssignment(node) ? ts.getJSDocCommentsAndTags(node) : [];
    const text = ts.getTextOfJSDocComment(doc?.comment);
    if (text) descriptions.set((node as ts.PropertyAssignment).name.getText(), text.replaceAll('\n', ' '));
    else ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(TABLE_SOURCE, readFileSync(TABLE_SOURCE, 'utf8'), ts.ScriptTarget.Latest, true));
  return descriptions;
}

function valuesOf(row: MaterialProperty): string {
  if (row.type === 'flag') return 'true or false';
  if (row.type === 'choice') return row.choices.map((choice) => `\`${choice}\``).join(', ');
  const lower = row.min === undefined ? 'any' : `${row.min} or more`;
  const range = (row.max ?? Infinity) === Infinity ? lower : `${row.min} to ${row.max}`;
  return row.type === 'color' ? `RGB, each ${range}` : range;
}

function channelsOf({ channels, colorSpace }: MaterialMap): string {
  const held = Object.entries(channels).map(([quantity, channel]) => `${channel.toUpperCase()}: ${quantity}`);
  return `${held.join(', ')} (${colorSpace === 'srgb' ? 'sRGB' : 'linear'})`;
}

/** A long path may wrap after each of its parts. */
const pathOf = (gltf = ''): string => gltf.replace('extensions/', '').replaceAll('/', '/<wbr>');

/** The facts go under the meaning, as columns for them all would not fit the page. */
function entry(name: string, meaning: string, facts: Record<string, string>): string {
  const stated = Object.entries(facts).filter(([, value]) => value);
  return `- \`${name}\`: ${meaning}<br><small>${stated.map(([label, value]) => `${label}: ${value}.`).join(' ')}</small>`;
}

/** Each property and map of a material, from the table that declares them. */
export function materialsPage(): string {
  const descriptions = readDescriptions();
  const describe = (name: string): string => {
    const description = descriptions.get(name);
    if (!description) throw new Error(`The material table's row "${name}" has no comment.`);
    return description;
  };
  const properties = PROPERTY_ROWS.map(([name, row]) =>
    entry(name, describe(name), {
      Values: valuesOf(row),
      Default:
        row.default === undefined ? 'none' : `\`${Array.isArray(row.default) ? `[${row.default}]` : row.default}\``,
      'In glTF': pathOf(row.gltf),
    }),
  );
  const maps = MAP_ROWS.map(([name, row]) =>
    entry(name, describe(name), { Channels: channelsOf(row), 'In glTF': pathOf(row.gltf) }),
  );
  return `# Materials

A material is a plain object with any of these fields. Colours are linear. What a glTF file leaves out takes glTF's own
default. [Conventions](./conventions#materials) has the rules of each model. Those from \`ior\` on are the
[layers](../learn/layers) of the \`gltf\` model.

## Properties

${properties.join('\n')}

## Maps

A map is a \`Texture\`. A channel that is named for a property multiplies it.

${maps.join('\n')}
`;
}
