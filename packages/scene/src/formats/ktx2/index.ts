export * from './cube';
export * from './flat';
