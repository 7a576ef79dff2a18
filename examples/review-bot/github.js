/** The least of a GitHub client. A real bot would also retry, and wait out rate limits. */
export function connect(apiUrl, token) {
  async function send(method, url, body) {
    const response = await fetch(url.startsWith('/') ? `${apiUrl}${url}` : url, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json' },
    });
    if (response.ok) return response;
    throw Object.assign(new Error(`${method} ${url}: ${await response.text()}`), { status: response.status });
  }
  const request = async (method, path, body) => (await send(method, path, body)).json();

  return {
    request,

    async list(path) {
      const items = [];
      for (let url = `${path}?per_page=100`; url; ) {
        const response = await send('GET', url);
        items.push(...(await response.json()));
        url = /<([^>]+)>; rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
      }
      return items;
    },

    async graphql(query, variables) {
      const { data, errors } = await request('POST', '/graphql', { query, variables });
      if (errors) throw new Error(errors[0].message);
      return data;
    },
  };
}
