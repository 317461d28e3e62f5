/** A white material for each extension, with all of them in the last. */
export const WHITE_LAYERS = {
  ior: { ior: 2.2 },
  specular: { specularFactor: 0.5, specularColor: [3, 3, 3] },
  clearcoat: { clearcoat: 1, clearcoatRoughness: 0.3 },
  sheen: { sheenColor: [1, 1, 1], sheenRoughness: 0.3 },
  anisotropy: { anisotropy: 0.8 },
  iridescence: { iridescence: 0.7, iridescenceIor: 1.9 },
  transmission: { transmission: 1, doubleSided: true },
  volume: { transmission: 1, thickness: 0.4 },
  dispersion: { transmission: 1, thickness: 0.4, dispersion: 3 },
  diffuseTransmission: { diffuseTransmission: 0.6 },
};
WHITE_LAYERS.all = { ...Object.assign({}, ...Object.values(WHITE_LAYERS)), transmission: 0.5 };
