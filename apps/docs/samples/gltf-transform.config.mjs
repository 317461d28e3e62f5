import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { LAMBENT_EXTENSIONS } from '@lambent/adapters/gltf-transform';

export default { extensions: [...ALL_EXTENSIONS, ...LAMBENT_EXTENSIONS] };
