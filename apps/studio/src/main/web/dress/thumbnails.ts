import { useEffect, useState } from "preact/hooks";

/** Thumbnails load one by one: all of them at once would take every connection, and hold up the large picture. */
let queue: Promise<unknown> = Promise.resolve();
const fetched = new Set<string>();

/** Gives the address back once its picture is at hand. A tile that has left the screen by its turn asks for nothing. */
export function useThumbnail(address?: string): string | undefined {
  const [ready, setReady] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    if (address && !fetched.has(address)) {
      queue = queue.then(async () => {
        if (isWanted) {
          const image = new Image();
          image.src = address;
          // After a failure the tile's own image tries once more.
          await image.decode().then(
            () => fetched.add(address),
            () => undefined,
          );
          setReady(address);
        }
      });
    }
    return () => {
      isWanted = false;
    };
  }, [address]);
  return address && (ready === address || fetched.has(address)) ? address : undefined;
}
