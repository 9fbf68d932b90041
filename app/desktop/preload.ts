import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, MESSAGE_CHANNEL, REQUEST_CHANNEL, type Reply } from '../host/bridge.ts';

let lastReceived = 0;
ipcRenderer.on(MESSAGE_CHANNEL, (_event, _message, number) => {
  lastReceived = number;
});

async function request(name: string, argument: unknown): Promise<unknown> {
  const { answer, follows }: Reply = await ipcRenderer.invoke(REQUEST_CHANNEL, name, argument);
  while (lastReceived < follows) await new Promise((resolve) => ipcRenderer.once(MESSAGE_CHANNEL, resolve));
  return answer;
}

const bridge: Bridge = {
  request: request as Bridge['request'],
  onMessage: (listener) => void ipcRenderer.on(MESSAGE_CHANNEL, (_, message) => listener(message)),
};

contextBridge.exposeInMainWorld('ricky', bridge);
