// One or more calls of each function that takes `out`, for the tests of garbage and of aliasing.

import * as m from '@lambent/math';

/** Each makes a vector or matrix argument of one kind from a list of numbers. */
export const ARRAY_KINDS = {
  tuple: (numbers) => numbers.slice(),
  Float32Array: (numbers) => new Float32Array(numbers),
  Float64Array: (numbers) => new Float64Array(numbers),
};

const ramp = (count) => new Float32Array(count).map((_, i) => 0.1 + ((i * 7) % 11) / 13);
const cube = (size) => ({ size, data: ramp(18 * size * size) });
const cookie = (faces) => ({ width: 4, height: 4, faces, data: ramp(16 * faces) });
const profile = { width: 5, height: 4, firstAngle: 0.01, lastAngle: 3.1, data: ramp(20) };
const environment = { levels: [cube(4), cube(2), cube(1)], irradiance: cube(2), rotation: 0.3, intensity: 1.5 };
const dfgTable = { size: 4, data: ramp(32).map((value) => value / 2) };
const SKY = [0.3, 0.4, 0.5];
const sky = () => SKY;
const half = (channel) => SKY[channel];

/**
 * Rows of [name, variant, makeArguments]. The arguments stop just before `out`. None is a whole number, which V8 could
 * pass with no allocation where a fraction would need one.
 */
export function outCalls(array) {
  const unit = (x, y, z) => array(m.normalize([x, y, z]));
  const n = () => unit(0.1, 0.9, 0.2);
  const l = () => unit(0.5, 0.7, -0.3);
  const v = () => unit(-0.4, 0.8, 0.45);
  const point = () => array([0.3, -0.2, 0.1]);
  const color = () => array([0.9, 0.55, 0.3]);
  const tint = () => array([0.2, 0.35, 0.15]);
  const bright = () => array([3.1, 1.7, 0.6]);
  const quaternion = () => array(m.axisAngle(m.normalize([1, 2, 3]), 0.7));
  const model = (x = 1.5) => array(m.compose([x, 2.5, -0.7], quaternion(), [1.1, x, 0.3]));
  const surface = (specular) => ({
    position: point(),
    normal: n(),
    view: v(),
    albedo: color(),
    metallic: 0.3,
    specular,
    roughness: 0.4,
  });
  const layered = () => ({
    ...surface(),
    ior: 1.4,
    specularFactor: 0.8,
    specularColor: color(),
    iridescence: 0.6,
    iridescenceIor: 1.35,
    iridescenceThicknessMaximum: 380.5,
    anisotropy: 0.5,
    anisotropyRotation: 0.3,
    tangent: l(),
    clearcoat: 0.7,
    clearcoatRoughness: 0.2,
    clearcoatNormal: unit(0.2, 0.9, 0.1),
    sheenColor: tint(),
    sheenRoughness: 0.45,
    transmission: 0.4,
    thickness: 0.3,
    attenuationColor: color(),
    attenuationDistance: 0.6,
    diffuseTransmission: 0.3,
    diffuseTransmissionColor: tint(),
  });
  const urpSurface = () => ({ albedo: color(), metallic: 0.3, smoothness: 0.6 });
  const brdfData = () => m.initializeBRDFData(urpSurface());
  const colors = () => m.diffuseAndSpecularFromMetallic(color(), 0.3);
  const sh = () => m.addLightToSH9(m.uniformSH9(tint()), l(), bright());
  const light = (type, changes) => ({
    type,
    color: color(),
    intensity: 7.5,
    position: array([0.5, 2.1, -0.4]),
    direction: array([-0.1, -0.9, 0.2]),
    range: 9.5,
    falloff: 'gltf',
    innerConeAngle: 0.02,
    outerConeAngle: 0.7,
    cookie: undefined,
    profile: undefined,
    shadowStrength: 0.8,
    ...changes,
  });
  const lights = Object.entries({
    sun: () => light('directional'),
    point: () => light('point'),
    spot: () => light('spot'),
    'URP falloff': () => light('point', { falloff: 'urp' }),
    'built-in falloff with no range': () => light('point', { falloff: 'builtin', range: Infinity }),
    'falloff table': () => light('point', { falloff: { data: ramp(8), inverseSquare: true } }),
    'sun with a cookie': () => light('directional', { cookie: cookie(1) }),
    'point with a cookie': () => light('point', { cookie: cookie(6) }),
    'spot with a cookie': () => light('spot', { cookie: cookie(1) }),
    profile: () => light('point', { profile }),
  });
  const vertexLights = () => lights.slice(0, 3).map(([, make]) => m.toVertexLight(m.resolveLight(make())));

  const once = {
    vec3: () => [0.1, 0.2, 0.3],
    perChannel: () => [half],
    copy: () => [n()],
    add: () => [n(), l()],
    subtract: () => [n(), l()],
    multiply: () => [n(), l()],
    scale: () => [n(), 1.5],
    addScaled: () => [n(), l(), 1.5],
    cross: () => [n(), l()],
    normalize: () => [bright()],
    reflect: () => [l(), n()],
    mirrorDirection: () => [l(), n()],
    halfVector: () => [l(), v()],
    lookFrame: () => [l(), n()],
    identity: () => [],
    compose: () => [point(), quaternion(), bright()],
    axisAngle: () => [n(), 0.7],
    multiplyMatrices: () => [model(), model(0.4)],
    invert: () => [model()],
    transformPoint: () => [model(), point()],
    transformDirection: () => [model(), l()],
    transformHomogeneous: () => [model(), point()],
    normalMatrix: () => [model()],
    transformNormal: () => [array(m.normalMatrix(model())), n()],
    ambient: () => [color(), tint()],
    emission: () => [color(), 2.5],
    lambert: () => [bright(), color(), n(), l()],
    halfLambert: () => [bright(), color(), n(), l(), 0.6, 0.4],
    phong: () => [bright(), tint(), n(), l(), v(), 8.5],
    blinnPhong: () => [bright(), tint(), n(), l(), v(), 8.5],
    integrateDfg: () => [0.6, 0.4, 8],
    sampleDfg: () => [dfgTable, 0.6, 0.4],
    gltfBRDF: () => [surface(), n(), l(), v()],
    evaluateBsdf: () => [['diffuse', 'specular'], surface(), unit(0.3, 0.2, 0.9), unit(-0.4, 0.1, 0.7)],
    sampleBsdf: () => [['diffuse', 'specular'], surface(), unit(0.3, 0.2, 0.9), array([0.3, 0.6, 0.95])],
    gltfEnvironment: () => [surface(), array([0.7, 0.1]), tint(), bright()],
    fresnelIridescence: () => [tint(), 1.35, 380.5, 0.7],
    volumeAttenuation: () => [color(), 0.6, 0.3],
    dispersedIor: () => [1.4, 0.5],
    refractedDirection: () => [v(), n(), 1.4],
    brdf1UnityPBS: () => [colors(), 0.6, n(), v(), l(), bright()],
    brdf1UnityPBSIndirect: () => [colors(), 0.6, n(), v(), tint(), bright()],
    initializeBRDFData: () => [urpSurface()],
    lightingPhysicallyBased: () => [brdfData(), bright(), l(), 0.8, n(), v()],
    environmentBRDF: () => [brdfData(), tint(), bright(), 0.2],
    energyConservationBetweenDiffuseAndSpecular: () => [color(), tint()],
    diffuseAndSpecularFromMetallic: () => [color(), 0.3],
    diffuseAndSpecular: () => [surface(tint())],
    expose: () => [color(), 1.5],
    toneMapNeutral: () => [bright()],
    toneMapAces: () => [bright()],
    toneMapAgx: () => [bright()],
    cubeFaceUv: () => [l()],
    cubeDirection: () => [3, 0.2, 0.7],
    sampleCube: () => [cube(2), l()],
    panoramaDirection: () => [0.2, 0.7],
    getSpotAngleAttenuation: () => [50.5, 20.5],
    worldToLight: () => [m.resolveLight(light('spot'))],
    environmentRadiance: () => [environment, l(), 0.4],
    environmentIrradiance: () => [environment, n()],
    environmentSH9: () => [environment],
    uniformSH9: () => [color()],
    projectSH9: () => [sky, 8],
    evaluateSH9: () => [sh(), n()],
    deringSH9: () => [sh()],
    packSH9: () => [sh()],
    shadeSH9: () => [m.packSH9(sh()), n()],
    shade4PointLights: () => [vertexLights(), point(), n()],
    shadeVertexLightsFull: () => [vertexLights(), point(), n(), tint()],
  };
  return [
    ...Object.entries(once).map(([name, make]) => [name, '', make]),
    ['gltfTransmittance', 'with layers', () => [layered(), n(), l()]],
    ['gltfMirrorDirection', 'with layers', () => [layered(), n(), v()]],
    ['environmentSheen', 'with layers', () => [environment, n(), v(), 0.45]],
    ['gltfBRDF', 'with layers', () => [layered(), n(), l(), v()]],
    ...m.TONE_MAPPERS.map((mapper) => ['toneMap', mapper, () => [mapper, bright()]]),
    ...lights.flatMap(([variant, make]) => [
      ['incidentLight', variant, () => [m.resolveLight(make()), point()]],
      ['shadeLight', variant, () => ['gltf', surface(tint()), make(), 0.7]],
    ]),
    ...m.SHADING_MODELS.flatMap((name) => [
      ['reflectLight', name, () => [name, surface(), l(), bright()]],
      ['shadeLight', name, () => [name, surface(), light('spot'), 0.7]],
      ['shadeIndirect', name, () => [name, surface(), tint(), bright(), dfgTable]],
    ]),
  ];
}

/** An `out` for a result: an array of the kind for a vector or matrix, and otherwise the result itself. */
export const outFor = (result, array) => (typeof result[0] === 'number' ? array(result).fill(0.5) : result);
