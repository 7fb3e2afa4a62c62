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

/** For an answer that is not ours, such as a proxy's. */
const failureText = (status: number): string =>
  t(
    `The server did not answer as it should (HTTP ${status}). Try again in a moment.`,
    `服务器没有正常响应（HTTP ${status}），请稍后重试。`,
  );

export async function request(method: string, path: string, body?: object): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData || body instanceof Blob);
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
  throw new ApiError(response.status, answer.error ?? failureText(response.status), answer);
}

export async function api<Result>(method: string, path: string, body?: object): Promise<Result> {
  const response = await request(method, path, body);
  return (await response.json().catch(() => {
    throw new ApiError(
      0,
      t(
        "The server's answer did not arrive whole. Try again.",
        "没有收到服务器的完整响应，请重试。",
      ),
    );
  })) as Result;
}
