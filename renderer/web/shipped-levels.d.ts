declare module 'virtual:shipped-levels' {
  const packed: string;
  export default packed;
}
