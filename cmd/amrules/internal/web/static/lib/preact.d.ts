// The types of preact.js, which `npm run vendor` generates.

export { createElement, Fragment, render } from "preact";
export { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
