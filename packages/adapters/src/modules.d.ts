declare module 'virtual:baked-glsl' {
  const source: string;
  export default source;
}
