/** The bundler gives a file's bytes as a data URL. */
declare module '*.woff?inline' {
  const dataUrl: string;
  export default dataUrl;
}
