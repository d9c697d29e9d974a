export const PAGE_PATH = '/module_c/';
export const API_PATH = '/module_c/api';
export const DOCS_PATH = `${API_PATH}/docs`;
/** For Nest middleware, whose paths are relative to `API_PATH`. */
export const EVERY_API_ROUTE = '{*path}';
