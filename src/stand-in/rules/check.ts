import { z } from 'zod';
import { ApiError } from '../errors.js';

export const text = (max: number): z.ZodString => z.string().min(1).max(max);

export const snowflake = z.string().regex(/^\d{17,20}$/);

export const distinct = (values: readonly unknown[]): boolean =>
  new Set(values).size === values.length;

export function checked<Schema extends z.ZodType>(schema: Schema, body: unknown): z.infer<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new ApiError('invalid', problems.join('; '));
}
