export * from './page';
export * from './pager';
export * from './paging';
export * from './results';
export * from './search-field';
export * from './sort-menu';
export * from './use-address-state';
export * from './use-served-page';
