/** A queue's address, kept apart from its password. No message here repeats what was typed. */
import { isIP } from 'node:net';
import { InputError } from '../../core/input-error.js';

export interface Address {
  /** Without the user and the password. */
  shown: string;
  options: { host: string; port: number; db: number; username?: string; password?: string; tls?: object };
}

const USUAL_PORT = 6379;

export function readAddress(text: string): Address {
  const refuse = (cause: string): never => {
    throw new InputError(
      `The queue's address ${cause}. Write redis://HOST:PORT, or redis://:PASSWORD@HOST:PORT with any of / ? # % in the password written as %2F %3F %23 %25.`,
    );
  };
  const decode = (part: string): string | undefined => {
    try {
      return decodeURIComponent(part) || undefined;
    } catch {
      return refuse('has a stray %');
    }
  };
  if (!/^rediss?:\/\//i.test(text)) refuse('must start with redis:// or rediss://');
  const url = URL.canParse(text) ? new URL(text) : refuse('cannot be read');
  if (url.hostname === '') refuse('names no host');
  if (!/^(\/\d{0,4})?$/.test(url.pathname) || /[?#]/.test(text))
    refuse('may have only a database number after the port');
  const [port, db] = [Number(url.port || USUAL_PORT), Number(url.pathname.slice(1))];
  const host = url.hostname.replace(/^\[|\]$/g, '');
  // One word before the @ is a password, as it is for redis-cli. The URL parser drops the colon of "USER:@".
  const namesUser = /\/\/.*:.*@/s.test(text);
  const [username, password] = namesUser ? [url.username, url.password] : ['', url.username];
  return {
    shown: `${url.protocol}//${url.hostname}:${port}${db > 0 ? `/${db}` : ''}`,
    options: {
      ...{ host, port, db, username: decode(username) },
      password: decode(password) ?? (process.env.SHAKEDOWN_QUEUE_PASSWORD || undefined),
      // Hosted servers choose their certificate by this name. TLS does not allow it to be an IP address.
      ...(url.protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
    },
  };
}
