import { language, t } from "./language";
import { scoped } from "./scope";

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly body: unknown = null,
  ) {
    super(message);
  }
}

export const LOGGED_OUT_EVENT = "snakepit-logged-out";

export async function request(method: string, path: string, body?: object): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(scoped(path), {
    method,
    headers: {
      "Accept-Language": language(),
      ...(isJson && { "Content-Type": "application/json" }),
    },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new ApiError(0, t("The server cannot be reached. Try again.", "连不上服务器，请重试。"));
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(LOGGED_OUT_EVENT));
  const answer = (await response.json().catch(() => ({}))) as { error?: string };
  throw new ApiError(response.status, answer.error ?? `HTTP ${response.status}`, answer);
}

export async function api<Result>(method: string, path: string, body?: object): Promise<Result> {
  return (await (await request(method, path, body)).json()) as Result;
}
