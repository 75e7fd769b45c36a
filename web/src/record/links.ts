/** A record in a link's fragment, which browsers send to no server: its JSON, deflated, in base64url. */

import { fromBase64, toBase64 } from "./base64";
import { type GameRecord, isBlank, recordOf } from "./record";

const MARK = "#record=";
// Mail and chat programs cut longer links.
const MOST_CHARACTERS = 8000;

export function carriesRecord(fragment: string): boolean {
  return fragment.startsWith(MARK);
}

/** Nothing for a record that is too long. */
export async function linkTo(record: GameRecord): Promise<string | undefined> {
  const packed = await through(new CompressionStream("deflate"), new Blob([JSON.stringify(record)]));
  const data = (await toBase64(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return data.length > MOST_CHARACTERS ? undefined : new URL(MARK + data, location.href).href;
}

/** Nothing for a link that was cut or changed, which deflate's checksum shows. */
export async function recordIn(fragment: string): Promise<GameRecord | undefined> {
  const data = fragment.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/");
  if (data.length > MOST_CHARACTERS) return undefined;
  try {
    const json = await through(new DecompressionStream("deflate"), fromBase64(data));
    const record = recordOf(JSON.parse(await json.text()));
    return isBlank(record) ? undefined : record;
  } catch {
    return undefined;
  }
}

function through(coder: CompressionStream | DecompressionStream, bytes: Blob): Promise<Blob> {
  return new Response(bytes.stream().pipeThrough(coder)).blob();
}
