// Sends a file to the server as a version.
import { ApiError, api, request } from "../shared/api";
import { t } from "../shared/language";
import type { Protocol, Receipt } from "../shared/model";

const MAX_FILE_BYTES = 1024 * 1024;

export const versionPath = (bot: string, version: number): string =>
  `/api/bots/${encodeURIComponent(bot)}/versions/${version}`;

export interface Uploaded {
  version: number;
  is_new: boolean;
  active_version: number | null;
  warnings: string[];
  receipt: Receipt;
  error?: string;
}

export interface Wishes {
  /** It is not handed in. */
  onlyTries: boolean;
  protocol?: Protocol | null;
}

/** A file that does not compile is stored too, and so is an answer like any other. */
export async function sendFile(file: File, { onlyTries, protocol }: Wishes): Promise<Uploaded> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(
      t(`${file.name} is larger than the limit of 1 MB.`, `${file.name} 超过了 1 MB 的上限。`),
    );
  }
  const form = new FormData();
  form.append("file", file);
  form.append("reuse", "true");
  form.append("try", String(onlyTries));
  if (protocol) form.append("protocol", protocol);
  return api<Uploaded>("POST", "/api/bots", form).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 422) return error.body as Uploaded;
    if (error instanceof ApiError && error.status === 0) {
      throw new Error(
        t(
          "The connection to the server was lost. If the file arrived, it is listed under Versions; otherwise upload it again.",
          "与服务器的连接中断了。如果文件已送达，它会出现在“版本”列表里；否则请重新上传。",
        ),
      );
    }
    throw error;
  });
}

/** Its own bytes. The editor's text of it has lost the encoding and the line ends. */
export async function storedBytes(bot: string, version: number): Promise<Blob> {
  return (await request("GET", `${versionPath(bot, version)}/source`)).blob();
}
