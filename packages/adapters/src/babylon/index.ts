export { loadEnvironment } from './environment';
export * from './loader';
