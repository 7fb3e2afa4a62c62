import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageAddress } from "./scope";

export function navigate(address: string): void {
  history.pushState(null, "", pageAddress(address));
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function gameAddress(match: number, tick?: number): string {
  return `/game?match=${match}${tick === undefined ? "" : `#tick=${tick}`}`;
}

export function loginAddress(): string {
  return `/login?next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;
}

/** The address as of the last navigation. */
export function useAddress(): URL {
  const [address, setAddress] = useState(() => new URL(location.href));
  useEffect(() => {
    const update = (): void => setAddress(new URL(location.href));
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return address;
}

/** A link to another of our pages, which opens without loading anything anew. */
export function Link(
  props: JSX.AnchorHTMLAttributes<HTMLAnchorElement> & { href: string },
): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return <a {...props} href={pageAddress(props.href)} onClick={follow} />;
}
