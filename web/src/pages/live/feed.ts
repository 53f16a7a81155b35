// The running game, from `lockon watch --page`. That command plans, and the page only listens.
import { useEffect, useState } from "preact/hooks";

import type { LiveReport, LiveTurn } from "../../../generated/live";

/** The command serves the page at the root of this computer. No other host is asked for a feed. */
const MAY_HAVE_FEED = ["127.0.0.1", "localhost"].includes(location.hostname) && location.pathname === "/";

export interface Feed {
  /** None while the command is not there. */
  report?: LiveReport;
  /** This battle's latest question, which may be past. */
  turn?: LiveTurn;
}

export function useFeed(): Feed {
  const [feed, setFeed] = useState<Feed>({});
  useEffect(() => {
    if (!MAY_HAVE_FEED) return undefined;
    // It connects again by itself when the command comes back.
    const source = new EventSource("feed");
    source.onmessage = ({ data }: MessageEvent<string>) => {
      const report = JSON.parse(data) as LiveReport;
      setFeed(({ turn }) => ({ report, turn: report.turn ?? (report.stage === "playing" ? turn : undefined) }));
    };
    source.onerror = () => setFeed({});
    return () => source.close();
  }, []);
  return feed;
}

/** The data file that the command was given, if any. */
export async function dataInUse(): Promise<string | undefined> {
  const response = await fetch("data");
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}
