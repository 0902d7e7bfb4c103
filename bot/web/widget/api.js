import { SERVER_LANGUAGES } from "./served.js";
import { settings } from "./settings.js";
import { storedSession } from "./storage.js";

const REPLY_SECONDS = 60;
const DOCUMENT_SECONDS = 300;

let sessionRequest = null;

const understood = (lang) => (SERVER_LANGUAGES.includes(lang) ? lang : undefined);

// Throws an error with `status` for a refusal, and one without for a lost connection.
async function post(route, body, session) {
  const isFile = body instanceof Blob;
  const response = await fetch(`${settings.server}widget/${route}`, {
    method: "POST",
    body: isFile ? body : JSON.stringify(body),
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      ...(session && { Authorization: `Bearer ${session}` }),
    },
    credentials: "omit",
    signal: AbortSignal.timeout(1000 * (isFile ? DOCUMENT_SECONDS : REPLY_SECONDS)),
  });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(error), { status: response.status });
}

// The chat and the annotator may ask at once, and must get the same one.
function newSession() {
  sessionRequest ??= post("session", {})
    .then(({ session }) => {
      storedSession.set(session);
      return session;
    })
    .finally(() => (sessionRequest = null));
  return sessionRequest;
}

async function postInSession(route, body) {
  try {
    return await post(route, body, storedSession.get() ?? (await newSession()));
  } catch (error) {
    if (error.status !== 401) throw error;
    return post(route, body, await newSession());
  }
}

export const postMessage = (text, id, lang) => postInSession("message", { text, id, lang: understood(lang) });

export const postTexts = (texts, lang) => postInSession("link", { texts, lang: understood(lang) });

export function postDocument(file, lang) {
  const query = new URLSearchParams({ name: file.name, ...(understood(lang) && { lang }) });
  return postInSession(`document?${query}`, file);
}
