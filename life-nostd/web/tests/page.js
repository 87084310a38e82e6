import { pathToFileURL } from "node:url";

const { LIFE_PAGE } = process.env;

/** The page under test: the one that was built here, or the copy whose path is in `LIFE_PAGE`. */
export const PAGE = LIFE_PAGE ? pathToFileURL(LIFE_PAGE) : new URL("../target/life.html", import.meta.url);
