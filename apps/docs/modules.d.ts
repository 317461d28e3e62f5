declare module '*.vue' {
  const component: import('vue').DefineComponent<{ name: string }>;
  export default component;
}
declare module '*.css';
