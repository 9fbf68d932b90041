import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, MESSAGE_CHANNEL, REQUEST_CHANNEL } from '../host/bridge.ts';

const bridge: Bridge = {
  request: (name, argument) => ipcRenderer.invoke(REQUEST_CHANNEL, name, argument),
  onMessage: (listener) => void ipcRenderer.on(MESSAGE_CHANNEL, (_, message) => listener(message)),
};

contextBridge.exposeInMainWorld('ricky', bridge);
