import * as core from '@actions/core';
import { logLine } from '../report/log-text.js';

export const note = (message: string): void => core.info(logLine(message));

export const warn = (message: string, place?: core.AnnotationProperties): void => core.warning(logLine(message), place);

export const reportError = (message: string, place?: core.AnnotationProperties): void =>
  core.error(logLine(message), place);
