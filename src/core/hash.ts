/** The SHA-256 of a text's UTF-8, written out. */
import { platform } from './platform.js';

export function hashHex(text: string): string {
  return Array.from(platform().sha256(text), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function hashBase64(text: string): string {
  return btoa(String.fromCharCode(...platform().sha256(text)));
}
