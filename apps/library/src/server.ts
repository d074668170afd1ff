/// <reference types="node" preserve="true" />
export { type PegroomServer, type ServerOptions, StartError, startServer } from '@pegroom/server';
