export const PAGE_PATH = '/module_c/';
export const ADMIN_PAGE_PATH = `${PAGE_PATH}admin`;
export const API_PATH = '/module_c/api';
export const DOCS_PATH = `${API_PATH}/docs`;
export const SET_UP_PAGE_PATH = `${PAGE_PATH}classes/set-up`;
