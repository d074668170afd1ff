import './zod.ts';

export * from './commands.ts';
export * from './errors.ts';
export * from './events.ts';
export * from './game-view.ts';
export * from './identity.ts';
export * from './lesson.ts';
export * from './limits.ts';
export * from './moves.ts';
export * from './record.ts';
export * from './report.ts';
export * from './settings.ts';
export * from './site.ts';
export * from './view.ts';
export * from './winner.ts';
