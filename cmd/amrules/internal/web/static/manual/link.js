export { manualLink } from "../ui/help.js";
