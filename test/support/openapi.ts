import type openapi from '../../api/openapi.json';

export type Route = ReturnType<typeof routesOf>[number];

export function routesOf(document: { paths: object }) {
  return Object.entries(document.paths).flatMap(([address, methods]) =>
    Object.entries(methods as typeof openapi.paths).map(([method, operation]) => {
      const path = address.replace('/module_c/api', '');
      const parameters = operation['parameters'] as { name: string; in: string }[];
      const access = operation['x-access'] as string | undefined;
      return { name: `${method} ${path}`, method, path, access, parameters };
    }),
  );
}
