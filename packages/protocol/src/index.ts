import './zod.ts';

export * from './commands.ts';
export * from './errors.ts';
export * from './events.ts';
export * from './identity.ts';
export * from './limits.ts';
export * from './record.ts';
export * from './settings.ts';
export * from './site.ts';
export * from './view.ts';
