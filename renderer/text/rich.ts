import type { ComponentChildren, VNode } from 'preact';
import { messageParts, type TextId } from '../../app/text/catalogue.ts';

/** A message with key caps, pictures or other elements among its words. */
export function rich(id: TextId, values: Record<string, VNode | string | number>): ComponentChildren {
  return messageParts(id, values);
}
