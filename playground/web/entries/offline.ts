import { startRouter } from "../offline/router";

startRouter();
